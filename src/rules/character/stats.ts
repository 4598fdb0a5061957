import { sum } from '../lists.ts';
import { BASE_HP, HP_PER_VITALITY, STARTING_STATS } from './tuning.ts';

export const STATS = ['force', 'agility', 'intelligence', 'luck', 'vitality'] as const;

export type Stat = (typeof STATS)[number];

export type Stats = Readonly<Record<Stat, number>>;

/** What spending stat points changes. */
export interface Build {
  readonly stats: Stats;
  readonly statPoints: number;
  readonly hpCurrent: number;
}

export function hpMaxOf({ vitality }: Stats): number {
  return BASE_HP + vitality * HP_PER_VITALITY;
}

export function pointsBetween(before: Stats, after: Stats): number {
  return sum(STATS.map((stat) => after[stat] - before[stat]));
}

/** Why the hero cannot have these stats, if they cannot. */
export function obstacleToStats(hero: Build, stats: Stats): 'stat_lowered' | 'not_enough_points' | undefined {
  if (STATS.some((stat) => stats[stat] < hero.stats[stat])) return 'stat_lowered';
  return pointsBetween(hero.stats, stats) > hero.statPoints ? 'not_enough_points' : undefined;
}

/** Vitality raises current HP as well as the maximum. Nothing is checked, so that the page can preview any point. */
export function raiseStats(hero: Build, stats: Stats): Build {
  return {
    stats,
    statPoints: hero.statPoints - pointsBetween(hero.stats, stats),
    hpCurrent: hero.hpCurrent + hpMaxOf(stats) - hpMaxOf(hero.stats),
  };
}

export function withPoint(stats: Stats, stat: Stat): Stats {
  return { ...stats, [stat]: stats[stat] + 1 };
}

/** The same hero with every point still to spend. */
export function withPointsBack(hero: Build): Build {
  return raiseStats(hero, STARTING_STATS);
}

/** Like `raiseStats`, but less Vitality only costs the HP that no longer fit. */
export function reassignStats(hero: Build, stats: Stats): Build {
  const raised = raiseStats(hero, stats);
  return { ...raised, hpCurrent: Math.max(raised.hpCurrent, Math.min(hero.hpCurrent, hpMaxOf(stats))) };
}
