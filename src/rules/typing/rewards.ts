import type { DailyClaim } from '../runs/rewards.ts';
import type { TextSource } from './options.ts';
import { TYPING_REWARDS } from './tuning.ts';

const XP_KEY = 'typing:xp';

export function manaOf(xp: number): number {
  return Math.floor(xp / TYPING_REWARDS.xpAMana);
}

/** A pasted text can be made trivial, so it pays nothing. */
export function typingRewardsOf(
  source: TextSource,
  netKeys: number,
  paidToday: ReadonlyMap<string, number>,
): DailyClaim & { readonly xp: number } {
  const earned = source === 'pasted' ? 0 : Math.floor(netKeys / TYPING_REWARDS.keysAnXp);
  const xp = Math.max(0, Math.min(earned, TYPING_REWARDS.xpADay - (paidToday.get(XP_KEY) ?? 0)));
  return { xp, paidKeys: Array.from({ length: xp }, () => XP_KEY) };
}
