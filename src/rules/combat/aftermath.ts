import type { Hero } from '../character/hero.ts';
import { hpMaxOf } from '../character/stats.ts';
import { at } from '../lists.ts';
import type { FoughtFight } from './fight.ts';
import { percentOf } from './powers.ts';
import { DEFEAT, FIGHT_ENDURANCE, VICTORY } from './tuning.ts';

export interface Losses {
  readonly gold: number;
  readonly endurance: number;
}

export interface Aftermath {
  /** After a victory's healing, or after being revived from a defeat. */
  readonly hpCurrent: number;
  readonly losses: Losses;
}

export function costOfDefeat({ gold, enduranceCurrent }: Pick<Hero, 'gold' | 'enduranceCurrent'>): Losses {
  return {
    gold: percentOf(gold, DEFEAT.goldLostPercent),
    endurance: Math.min(enduranceCurrent, FIGHT_ENDURANCE + DEFEAT.extraEndurance),
  };
}

export function hpAfterDefeat({ stats }: Hero): number {
  return percentOf(hpMaxOf(stats), DEFEAT.hpLeftPercent);
}

export function hpAfterVictory({ stats }: Hero, hpLeft: number): number {
  const hpMax = hpMaxOf(stats);
  return Math.min(hpMax, hpLeft + percentOf(hpMax, VICTORY.healPercent));
}

/** `hero` is as they were when the fight began. */
export function aftermathOf(hero: Hero, { winner, rounds }: FoughtFight): Aftermath {
  if (winner === 'monster') return { hpCurrent: hpAfterDefeat(hero), losses: costOfDefeat(hero) };
  const { playerHp } = at(rounds, rounds.length - 1);
  return {
    hpCurrent: hpAfterVictory(hero, playerHp),
    losses: { gold: 0, endurance: FIGHT_ENDURANCE },
  };
}
