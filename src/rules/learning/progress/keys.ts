import { KEY_JAMO } from '../../korean/layout.ts';
import { answerLanguageOf, answersInKorean } from '../../modes/modes.ts';
import type { RunPlan } from '../../runs/plan.ts';
import type { KeyTally, RunSummary } from '../../runs/summary.ts';
import { PROGRESS } from './tuning.ts';

export type KeyCounts = Omit<KeyTally, 'key'>;

/** A key's lifetime counts, and recent ones in which old presses weigh less (so they are fractional). */
export interface KeyRecord {
  readonly total: KeyCounts;
  readonly recent: KeyCounts;
}

/** By jamo. */
export type KeyRecords = Readonly<Record<string, KeyRecord>>;

const NONE: KeyCounts = { hits: 0, misses: 0, timedHits: 0, timeMs: 0 };

function add(old: KeyCounts, fresh: KeyCounts, weightOfOld = 1): KeyCounts {
  return {
    hits: old.hits * weightOfOld + fresh.hits,
    misses: old.misses * weightOfOld + fresh.misses,
    timedHits: old.timedHits * weightOfOld + fresh.timedHits,
    timeMs: old.timeMs * weightOfOld + fresh.timeMs,
  };
}

function pressesOf({ hits, misses }: KeyCounts): number {
  return hits + misses;
}

/** Empty when answers are typed in Latin letters, which say nothing about the Korean keyboard. */
export function koreanKeysOf(tallies: readonly KeyTally[]): KeyTally[] {
  return tallies.filter(({ key }) => KEY_JAMO.includes(key));
}

export function totalOf(counts: readonly KeyCounts[]): KeyCounts {
  return counts.reduce((total, more) => add(total, more), NONE);
}

/**
 * What a run adds to a day's Korean typing, with the accuracy of its end screen. The tallies would not do: they
 * hold only the wrong keys that took the place of a known one.
 */
export function typingOf(plan: RunPlan, { keys, keyCount, wrongKeys, results }: RunSummary): KeyCounts {
  if (answerLanguageOf(plan) !== 'ko') return NONE;
  const tallied = totalOf(koreanKeysOf(keys));
  // A battle's totals may include Latin letters.
  if (results.some(({ direction }) => !answersInKorean(direction))) return tallied;
  return { ...tallied, hits: keyCount - wrongKeys, misses: wrongKeys };
}

export function recordKeys(records: KeyRecords, tallies: readonly KeyTally[]): KeyRecords {
  const updated = koreanKeysOf(tallies).map((tally): [string, KeyRecord] => {
    const { total = NONE, recent = NONE } = records[tally.key] ?? {};
    const room = Math.max(0, PROGRESS.recentPresses - pressesOf(tally));
    const weight = pressesOf(recent) > room ? room / pressesOf(recent) : 1;
    return [tally.key, { total: add(total, tally), recent: add(recent, tally, weight) }];
  });
  return { ...records, ...Object.fromEntries(updated) };
}

export function keyAccuracyOf(counts: KeyCounts): number | null {
  return pressesOf(counts) > 0 ? counts.hits / pressesOf(counts) : null;
}

export function msPerKeyOf({ timedHits, timeMs }: KeyCounts): number | null {
  return timedHits > 0 ? Math.round(timeMs / timedHits) : null;
}

export function keysPerMinuteOf({ timedHits, timeMs }: KeyCounts): number | null {
  return timeMs > 0 ? Math.round((timedHits * 60_000) / timeMs) : null;
}
