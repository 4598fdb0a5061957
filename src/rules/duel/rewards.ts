import { rewardsOf, type RunRewards } from '../runs/rewards.ts';
import type { RunSummary } from '../runs/summary.ts';
import type { BotLevel } from './bots.ts';
import { type DuelEvent, hasScored } from './events.ts';
import type { Seat } from './plan.ts';

export const WIN_REWARDS = {
  timesADay: 5,
  against: {
    person: { xp: 30, mana: 15 },
    beginner: { xp: 10, mana: 5 },
    apprentice: { xp: 15, mana: 8 },
    adept: { xp: 20, mana: 10 },
    master: { xp: 30, mana: 15 },
    champion: { xp: 30, mana: 15 },
    legend: { xp: 30, mana: 15 },
  },
} as const;

const WIN_KEY = 'duel:win';

export interface DuelRewards extends RunRewards {
  /** The part of `xp` and `mana` that the win paid. */
  readonly win: { readonly xp: number; readonly mana: number } | null;
  readonly unpaidWin: 'daily_cap' | 'guided' | 'unearned' | null;
}

export interface DuelPlayed {
  readonly seat: Seat;
  readonly opponent: BotLevel | 'person';
  readonly events: readonly DuelEvent[];
  readonly summary: Pick<RunSummary, 'results' | 'score'>;
}

/** Cleared blocks pay as in a solo run, and a win adds a bonus. */
export function duelRewardsOf(
  { seat, opponent, events, summary }: DuelPlayed,
  paidToday: ReadonlyMap<string, number>,
): DuelRewards {
  const typed = { ...rewardsOf(summary, paidToday), win: null, unpaidWin: null };
  if (!events.some((event) => event.type === 'end' && event.outcome.winner === seat)) return typed;
  if (opponent === 'tutor') return { ...typed, unpaidWin: 'guided' };
  if (!hasScored(events, seat)) return { ...typed, unpaidWin: 'unearned' };
  if ((paidToday.get(WIN_KEY) ?? 0) >= WIN_REWARDS.timesADay) return { ...typed, unpaidWin: 'daily_cap' };

  const win = WIN_REWARDS.against[opponent];
  const paidKeys = [...typed.paidKeys, WIN_KEY];
  return { ...typed, win, xp: typed.xp + win.xp, mana: typed.mana + win.mana, paidKeys };
}
