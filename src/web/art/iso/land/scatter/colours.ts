import type { Season } from '../../../../../rules/world/seasons.ts';
import { oklch, type Colour } from '../../kit/colour.ts';

export type Seasonal = Record<Season, Colour>;

export const SNOW = oklch(0.975, 0.015, 245);
export const BARK = oklch(0.5, 0.075, 55);
export const RED_BARK = oklch(0.58, 0.125, 42);
export const GRANITE = oklch(0.82, 0.028, 75);
export const GRANITE_SHADE = oklch(0.63, 0.045, 275);
export const STRAW = oklch(0.82, 0.12, 88);
export const FOAM = oklch(0.99, 0.015, 190, 0.85);

export const NEEDLES: Seasonal = {
  spring: oklch(0.6, 0.135, 153),
  summer: oklch(0.56, 0.13, 155),
  autumn: oklch(0.56, 0.11, 152),
  winter: oklch(0.52, 0.085, 172),
};

/** The leaves of bushes and of trees that have no colour of their own. */
export const LEAVES: Seasonal = {
  spring: oklch(0.73, 0.18, 140),
  summer: oklch(0.64, 0.17, 145),
  autumn: oklch(0.72, 0.15, 68),
  winter: SNOW,
};
