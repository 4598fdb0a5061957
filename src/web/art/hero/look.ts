import type { FighterPose } from '../parts/fighter.tsx';
import type { Tones } from '../parts/solid.tsx';

export type HeroWeapon = 'melee' | 'ranged' | 'magic';
export type HeroPose = FighterPose | 'victory';

export const SKIN: Tones = ['#ffdfc0', '#f7c49e'];
export const HAIR: Tones = ['#43426e', '#2e2c52'];
export const ROBE: Tones = ['#4688ee', '#2f66d0'];
export const LINEN: Tones = ['#fffaf0', '#e6dcd4'];
export const GILT: Tones = ['#ffd45e', '#f0a52e'];
export const JADE = '#4fd6a4';
