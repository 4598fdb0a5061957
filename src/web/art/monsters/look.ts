import type { ReactElement } from 'react';
import type { MonsterKey } from '../../../rules/combat/monster.ts';
import type { FighterPose } from '../parts/fighter.tsx';
import type { Tones } from '../parts/solid.tsx';

export interface Posed {
  pose: FighterPose;
}

export interface Phased extends Posed {
  /** A boss's phase, from 0 to 2. */
  phase: number;
}

interface MonsterDrawing {
  Drawing: (props: Phased) => ReactElement;
  /** Where stars circle once it is knocked out. */
  stars: { x: number; y: number };
}

/** The monsters of one land. */
export type Drawings = Partial<Record<MonsterKey, MonsterDrawing>>;

export const BLUE_FIRE: Tones = ['#e2fdff', '#5fd0f5'];
export const BRASS: Tones = ['#ffd25e', '#e39b2d'];
export const IRON: Tones = ['#7d86a3', '#565d7d'];
export const RED: Tones = ['#ee5a40', '#bd3530'];
export const SNOW: Tones = ['#fff', '#ccdaf0'];
export const STRAW: Tones = ['#f5d57c', '#d6a54c'];
export const TIMBER: Tones = ['#c48a52', '#96602f'];
export const MUD: Tones = ['#ad7846', '#87552f'];
export const MOSS: Tones = ['#8fd455', '#56ab48'];
export const THROAT = '#7d2440';
export const TONGUE = '#ff7d93';
export const VENOM = '#c6f542';
