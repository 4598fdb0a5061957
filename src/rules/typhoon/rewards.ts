import { sum } from '../lists.ts';
import type { Mode } from './plan.ts';
import type { BlockResult } from './run-state.ts';
import { REWARDS } from './tuning.ts';

export interface DailyClaim {
  /** Add one to today's count of each. */
  readonly paidKeys: string[];
}

export interface RunRewards extends DailyClaim {
  readonly xp: number;
  readonly mana: number;
  /** The scores whose daily reward this run earned. */
  readonly thresholds: number[];
}

/** Recalling a word and copying it are different feats, so each direction has its own count. */
function blockKey({
  direction,
  unit,
  wordId,
  prompt,
}: Pick<BlockResult, 'direction' | 'unit' | 'wordId' | 'prompt'>): string {
  return `${direction}:${unit}:${wordId ?? prompt}`;
}

export function wordKey(direction: Mode, wordId: string): string {
  return blockKey({ direction, unit: 'word', wordId, prompt: '' });
}

export function isUnaidedClear({ outcome, hints }: BlockResult): boolean {
  return outcome === 'cleared' && hints === 0;
}

function thresholdKey({ score }: { readonly score: number }): string {
  return `score:${score}`;
}

/** `paidToday` counts how often each key has already paid in this UTC day. */
export function rewardsOf(
  { results, score }: { readonly results: readonly BlockResult[]; readonly score: number },
  paidToday: ReadonlyMap<string, number>,
): RunRewards {
  const earned = results.filter(isUnaidedClear);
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
