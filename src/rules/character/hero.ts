import type { Progression } from './levels.ts';
import { BASE_HP, MAX_ENDURANCE, STARTING_STATS } from './tuning.ts';

export type Stats = Readonly<Record<keyof typeof STARTING_STATS, number>>;

export interface Hero extends Progression {
  readonly gold: number;
  readonly mana: number;
  readonly hp: number;
  readonly endurance: number;
  readonly stats: Stats;
}

export const NEW_HERO: Hero = {
  level: 1,
  xp: 0,
  statPoints: 0,
  gold: 0,
  mana: 0,
  hp: BASE_HP,
  endurance: MAX_ENDURANCE,
  stats: STARTING_STATS,
};
