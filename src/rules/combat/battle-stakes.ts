// What a typed battle gives and takes. Its endurance is paid at the start, and the rest when its result arrives.
import type { Hero } from '../character/hero.ts';
import { hpMaxOf } from '../character/stats.ts';
import { ENDURANCE_POINT_MS } from '../character/tuning.ts';
import { createRandom } from '../random.ts';
import { rewardsOf, type RunRewards } from '../runs/rewards.ts';
import type { RunSummary } from '../runs/summary.ts';
import { hpAfterDefeat, hpAfterVictory, type Losses } from './aftermath.ts';
import type { BattlePlan } from './battle/plan.ts';
import type { BattleSummary } from './battle/summary.ts';
import { RHYTHM } from './battle/tuning.ts';
import type { MonsterFigures } from './monster.ts';
import { percentOf } from './powers.ts';
import { DEFEAT, FALSE_START_MS, FIGHT_ENDURANCE } from './tuning.ts';

/** `fled` is leaving before any blow has landed. It is no defeat, unlike `retreated`: leaving later, or out of time. */
export const BATTLE_ENDINGS = ['won', 'knocked-out', 'retreated', 'fled'] as const;

export type BattleEnding = (typeof BATTLE_ENDINGS)[number];

/** What a defeat takes, beyond the endurance paid to start. Reviving a hero below the inn's share takes negative `hp`. */
export interface Penalty extends Losses {
  readonly hp: number;
}

/** What was taken for a battle that had no result. Nothing, after a false start. */
export interface Forfeit extends Penalty {
  readonly isDefeat: boolean;
}

export interface Stakes {
  /** Held at the start, so that spending it meanwhile does not lessen the loss. */
  readonly gold: number;
  readonly forfeit: Forfeit | null;
}

export interface Settlement {
  readonly ending: BattleEnding;
  readonly rewards: { readonly xp: number; readonly gold: number };
  /** All that the battle cost, whenever it was taken. */
  readonly losses: Losses;
  readonly manaSpent: number;
  /** To add to the hero as they are now. */
  readonly change: Readonly<Record<'xp' | 'gold' | 'mana' | 'hp' | 'endurance', number>>;
}

export interface FinishedBattle {
  readonly monster: MonsterFigures;
  readonly plan: BattlePlan;
  readonly summary: BattleSummary;
  readonly stakes: Stakes;
  /** The time from its end to its result's arrival. */
  readonly lateMs: number;
}

const NO_PENALTY: Penalty = { gold: 0, endurance: 0, hp: 0 };

export function endingOf({ ending, battle }: BattleSummary): BattleEnding {
  if (battle.winner === 'player') return 'won';
  if (battle.heroHp === 0) return 'knocked-out';
  return ending === 'quit' && battle.blowsTaken === 0 ? 'fled' : 'retreated';
}

/** Endurance that would have come back since the defeat is not taken. */
function penaltyOf(hero: Hero, goldAtStart: number, lateMs: number): Penalty {
  const recovered = Math.floor(Math.max(0, lateMs) / ENDURANCE_POINT_MS);
  return {
    gold: Math.min(hero.gold, percentOf(goldAtStart, DEFEAT.goldLostPercent)),
    endurance: Math.min(hero.enduranceCurrent, Math.max(0, DEFEAT.extraEndurance - recovered)),
    hp: hero.hpCurrent - hpAfterDefeat(hero),
  };
}

export function forfeitOf(hero: Hero, goldAtStart: number, sinceStartMs: number): Forfeit {
  if (sinceStartMs < FALSE_START_MS) return { ...NO_PENALTY, isDefeat: false };
  return { ...penaltyOf(hero, goldAtStart, sinceStartMs - RHYTHM.limitMs), isDefeat: true };
}

export function lossesOf({ gold, endurance }: Losses): Losses {
  return { gold, endurance: FIGHT_ENDURANCE + endurance };
}

/** Words pay their mana as in any run. XP is the monster's to give, and scores earn nothing. */
export function rewardsOfWords({ results }: RunSummary, paidToday: ReadonlyMap<string, number>): RunRewards {
  return { ...rewardsOf({ results, score: 0 }, paidToday), xp: 0 };
}

/**
 * `hero` is as they are now, which may not be as the battle left them: they may have rested, shopped or fought since.
 * So wounds and spells are taken as amounts, within what is there, and a forfeit that proves wrong is given back.
 */
export function settleBattle(hero: Hero, battle: FinishedBattle, seed: number): Settlement {
  const { monster, plan, summary, stakes, lateMs } = battle;
  const ending = endingOf(summary);
  const manaSpent = Math.min(hero.mana, summary.battle.manaSpent);
  const taken = stakes.forfeit ?? NO_PENALTY;
  const settled = { ending, manaSpent, rewards: { xp: 0, gold: 0 } };

  if (ending === 'knocked-out' || ending === 'retreated') {
    const isPaid = stakes.forfeit?.isDefeat === true;
    const due = isPaid ? NO_PENALTY : penaltyOf(hero, stakes.gold, lateMs);
    const change = { xp: 0, gold: -due.gold, mana: -manaSpent, hp: -due.hp, endurance: -due.endurance };
    return { ...settled, losses: lossesOf(isPaid ? taken : due), change };
  }

  const wounds = plan.battle.hero.hp - summary.battle.heroHp;
  const hpLeft = Math.max(1, Math.min(hpMaxOf(hero.stats), hero.hpCurrent + taken.hp - wounds));
  const loot = createRandom(seed).between(monster.goldMin, monster.goldMax);
  const gold = loot + percentOf(loot, summary.battle.extraGoldPercent);
  const rewards = ending === 'won' ? { xp: monster.xpReward, gold } : settled.rewards;
  const change = {
    xp: rewards.xp,
    gold: rewards.gold + taken.gold,
    mana: -manaSpent,
    hp: (ending === 'won' ? hpAfterVictory(hero, hpLeft) : hpLeft) - hero.hpCurrent,
    endurance: taken.endurance,
  };
  return { ...settled, rewards, losses: lossesOf(NO_PENALTY), change };
}
