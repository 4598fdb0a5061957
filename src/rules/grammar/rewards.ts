import { at } from '../lists.ts';
import type { DailyClaim } from '../runs/rewards.ts';
import { REWARDS } from '../runs/tuning.ts';
import type { Question } from './question.ts';
import { GRAMMAR_REWARDS } from './tuning.ts';

const ANSWERS_KEY = 'grammar:answers';

export interface GrammarRewards extends DailyClaim {
  readonly xp: number;
  readonly mana: number;
  /** Whether a daily limit left a right answer unpaid. */
  readonly isCapped: boolean;
}

/** Like a word, one answer pays only a few times a day. */
export function grammarRewardsOf(
  known: readonly Question[],
  paidToday: ReadonlyMap<string, number>,
): GrammarRewards {
  const counts = new Map(paidToday);
  const paidKeys: string[] = [];
  let xp = 0;
  let isCapped = false;
  for (const { prompt, answers } of known) {
    const limits = [
      [`grammar:answer:${prompt.before}${at(answers, 0)}${prompt.after}`, REWARDS.timesADay],
      [ANSWERS_KEY, GRAMMAR_REWARDS.answersADay],
    ] as const;
    if (limits.some(([key, most]) => (counts.get(key) ?? 0) >= most)) {
      isCapped = true;
      continue;
    }
    xp += GRAMMAR_REWARDS.xp[prompt.kind];
    for (const [key] of limits) {
      counts.set(key, (counts.get(key) ?? 0) + 1);
      paidKeys.push(key);
    }
  }
  return { xp, mana: Math.floor(xp / GRAMMAR_REWARDS.xpAMana), isCapped, paidKeys };
}
