import type { FighterPose } from '../parts/fighter.tsx';
import type { Tones } from '../parts/solid.tsx';

export interface Posed {
  pose: FighterPose;
}

export const MUD: Tones = ['#ad7846', '#87552f'];
export const MOSS: Tones = ['#8fd455', '#56ab48'];
export const THROAT = '#7d2440';
export const TONGUE = '#ff7d93';
export const VENOM = '#c6f542';
