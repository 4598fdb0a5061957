import type { EnduranceGauge } from './endurance.ts';
import type { Progression } from './levels.ts';
import type { Look } from './look.ts';
import type { Stats } from './stats.ts';
import { BASE_HP, MAX_ENDURANCE, STARTING_STATS } from './tuning.ts';

/** A hero at one instant. The names are the API's, so that the page can pass the API's character to any rule. */
export interface Hero extends Progression, EnduranceGauge {
  readonly gold: number;
  readonly mana: number;
  readonly hpCurrent: number;
  readonly stats: Stats;
  /** Whether the one free reassignment of stat points is still to be used. */
  readonly canReassign: boolean;
  /** The keys of the pieces worn. */
  readonly gear: readonly string[];
  /** Null until the player chooses one. */
  readonly look: Look | null;
}

export const NEW_HERO: Hero = {
  level: 1,
  xp: 0,
  statPoints: 0,
  gold: 0,
  mana: 0,
  hpCurrent: BASE_HP,
  enduranceCurrent: MAX_ENDURANCE,
  nextEnduranceInMs: null,
  stats: STARTING_STATS,
  canReassign: true,
  gear: [],
  look: null,
};
