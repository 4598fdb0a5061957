import { sum } from '../lists.ts';
import type { BlockResult } from './run-state.ts';
import { REWARDS } from './tuning.ts';

export interface RunRewards {
  readonly xp: number;
  readonly mana: number;
  /** The scores whose daily reward this run earned. */
  readonly thresholds: number[];
  /** Add one to today's count of each. */
  readonly paidKeys: string[];
}

/** Recalling a word and copying it are different feats, so each direction has its own count. */
function blockKey({ direction, unit, wordId, prompt }: BlockResult): string {
  return `${direction}:${unit}:${wordId ?? prompt}`;
}

function thresholdKey({ score }: { readonly score: number }): string {
  return `score:${score}`;
}

/** `paidToday` counts how often each key has already paid in this UTC day. */
export function rewardsOf(
  { results, score }: { readonly results: readonly BlockResult[]; readonly score: number },
  paidToday: ReadonlyMap<string, number>,
): RunRewards {
  const earned = results.filter(({ outcome, hints }) => outcome === 'cleared' && hints === 0);
  const blocks = [...new Map(earned.map((result) => [blockKey(result), REWARDS.block[result.unit]]))].filter(
    ([key]) => (paidToday.get(key) ?? 0) < REWARDS.timesADay,
  );
  const thresholds = REWARDS.thresholds.filter(
    (threshold) => score >= threshold.score && !paidToday.get(thresholdKey(threshold)),
  );
  const gains = [...blocks.map(([, gain]) => gain), ...thresholds];
  return {
    xp: sum(gains.map(({ xp }) => xp)),
    mana: sum(gains.map(({ mana }) => mana)),
    thresholds: thresholds.map((threshold) => threshold.score),
    paidKeys: [...blocks.map(([key]) => key), ...thresholds.map(thresholdKey)],
  };
}
