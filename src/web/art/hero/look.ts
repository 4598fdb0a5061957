import type { GearEntry, GearPalette } from '../../../content/gear/entry.ts';
import { piecesOf } from '../../../content/gear/index.ts';
import type { Hero } from '../../../rules/character/hero.ts';
import { DEFAULT_LOOK, type Look } from '../../../rules/character/look.ts';
import type { Slot } from '../../../rules/gear/piece.ts';
import { VERMILION } from '../palette.ts';
import type { FighterPose } from '../parts/fighter.tsx';
import type { Tones } from '../parts/solid.tsx';

export type HeroWeapon = 'melee' | 'ranged' | 'magic';
export type HeroPose = FighterPose | 'victory';

/** What a drawing needs of a hero. */
export type Appearance = Pick<Hero, 'look' | 'gear'>;

export const LINEN: Tones = ['#fffaf0', '#e6dcd4'];
export const GILT: Tones = ['#ffd45e', '#f0a52e'];
export const JADE = '#4fd6a4';

export const SKINS: Record<Look['skin'], Tones> = {
  light: ['#ffdfc0', '#f7c49e'],
  golden: ['#f8cf98', '#e9b076'],
  tan: ['#e0a878', '#c98b5c'],
  brown: ['#bd8054', '#a3673f'],
  dark: ['#94603f', '#7b4b30'],
};

export const HAIRS: Record<Look['hair'], Tones> = {
  black: ['#43426e', '#2e2c52'],
  brown: ['#7d4e30', '#5d3620'],
  ginger: ['#ec8440', '#c6612a'],
  blond: ['#fbdc7e', '#e2b34e'],
  silver: ['#e6e9f5', '#b7bdd6'],
  pink: ['#ffa3cc', '#e877ac'],
};

export const CLOTHS: Record<Look['colour'], Tones> = {
  blue: ['#4688ee', '#2f66d0'],
  teal: ['#1fb3a6', '#12968f'],
  red: ['#f0573f', '#c93a2c'],
  violet: ['#9b63e0', '#7443bb'],
  pink: ['#ff9cc6', '#ea72a6'],
  yellow: ['#ffe070', '#f2bd3a'],
  black: ['#565a80', '#3c3f61'],
};

/** A piece of gear's material, and the colour of its details. */
export interface Paint {
  tones: Tones;
  trim: string;
}

export const PAINTS: Record<GearPalette, Paint> = {
  wood: { tones: ['#cf9455', '#a56a36'], trim: '#f6e3bd' },
  steel: { tones: ['#e6eff9', '#a9bfda'], trim: VERMILION },
  iron: { tones: ['#7a829f', '#535a78'], trim: '#ffa64d' },
  gold: { tones: GILT, trim: VERMILION },
  jade: { tones: ['#6fe0ad', '#35b383'], trim: LINEN[0] },
  sea: { tones: ['#7fdcf5', '#39a5dc'], trim: '#2b4fa8' },
  fire: { tones: ['#ff7a4d', '#d63f2a'], trim: GILT[0] },
  violet: { tones: ['#b98af5', '#8454d0'], trim: '#b6f57a' },
  rose: { tones: ['#ffc0dc', '#f283b6'], trim: '#7443bb' },
  snow: { tones: LINEN, trim: '#35b383' },
};

export type PieceIn<S extends Slot> = GearEntry & { slot: S };

/** An appearance, ready to draw. */
export interface Dress extends Pick<Look, 'hairstyle' | 'outfit'> {
  skin: Tones;
  hair: Tones;
  cloth: Tones;
  worn: { [S in Slot]?: PieceIn<S> };
}

export function dressOf(hero?: Appearance): Dress {
  const { skin, hair, hairstyle, outfit, colour } = hero?.look ?? DEFAULT_LOOK;
  const worn = Object.fromEntries(piecesOf(hero?.gear ?? []).map((piece) => [piece.slot, piece]));
  return { skin: SKINS[skin], hair: HAIRS[hair], cloth: CLOTHS[colour], hairstyle, outfit, worn };
}
