import type { Season } from '../../../../rules/world/seasons.ts';
import { oklch, type Colour } from '../kit/colour.ts';

export const STONE = oklch(0.83, 0.022, 80);
export const GRANITE = oklch(0.72, 0.025, 270);
export const BASALT = oklch(0.47, 0.025, 280);
export const PLASTER = oklch(0.97, 0.022, 85);
export const CLAY = oklch(0.83, 0.085, 72);
export const BRICK = oklch(0.66, 0.12, 40);
export const EARTH = oklch(0.86, 0.065, 80);
export const SAND = oklch(0.92, 0.085, 90);
export const STRAW = oklch(0.83, 0.125, 85);
export const TIMBER = oklch(0.5, 0.095, 50);
export const PLANK = oklch(0.72, 0.105, 65);
export const ONGGI = oklch(0.47, 0.085, 45);
export const BRONZE = oklch(0.72, 0.12, 75);
export const PAPER = oklch(0.96, 0.05, 92);
export const INK = oklch(0.28, 0.04, 275);
export const SNOW = oklch(0.97, 0.018, 245);
export const WATER = oklch(0.76, 0.12, 215);
export const LAWN = oklch(0.83, 0.17, 132);
export const LEAF = oklch(0.64, 0.16, 145);

export const RED = oklch(0.61, 0.2, 29);
export const ORANGE = oklch(0.75, 0.17, 55);
export const GOLD = oklch(0.87, 0.16, 90);
export const JADE = oklch(0.67, 0.125, 172);
export const BLUE = oklch(0.56, 0.17, 258);
export const VIOLET = oklch(0.6, 0.17, 300);
export const PINK = oklch(0.78, 0.14, 355);
export const WHITE = oklch(0.985, 0.008, 90);

/** The stripes of a festive sleeve. */
export const SAEKDONG = [RED, GOLD, JADE, PINK, BLUE, WHITE];

export const TILES = {
  slate: oklch(0.49, 0.05, 262),
  indigo: oklch(0.52, 0.11, 262),
  celadon: oklch(0.6, 0.105, 188),
  russet: oklch(0.63, 0.15, 40),
  plum: oklch(0.53, 0.13, 305),
};

export type Tiles = keyof typeof TILES;

export const LAMPLIGHT = oklch(0.9, 0.14, 88);
export const HALO = oklch(0.8, 0.15, 68);

/** The colour of a surface on which snow settles. */
export function underSky(colour: Colour, season: Season): Colour {
  return season === 'winter' ? SNOW : colour;
}
