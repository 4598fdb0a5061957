import { minBy, sum } from '../lists.ts';
import type { FieldCommand } from './field.ts';
import { isRecall, type RunPlan } from './plan.ts';
import type { BlockResult, Ending, Run, RunEvent } from './run-state.ts';
import { type Pace, PACES } from './tuning.ts';

/** A longer silence is a break, and does not count against speed. */
const LONGEST_KEY_GAP_MS = 5000;
const WEAK_KEYS_SHOWN = 5;
const KEYS_TO_JUDGE_SPEED = 30;

export interface KeyTally {
  readonly key: string;
  readonly hits: number;
  readonly misses: number;
}

export interface RunSummary {
  readonly ending: Ending | null;
  readonly durationMs: number;
  readonly score: number;
  readonly results: readonly BlockResult[];
  readonly commands: readonly FieldCommand[];
  /** Every key that added to the text, right or wrong. */
  readonly keyCount: number;
  readonly wrongKeys: number;
  /** Right keys and clearing submissions. */
  readonly keysPerMinute: number;
  readonly keys: readonly KeyTally[];
}

function eventsOf<T extends RunEvent['type']>(
  events: readonly RunEvent[],
  type: T,
): (RunEvent & { type: T })[] {
  return events.filter((event): event is RunEvent & { type: T } => event.type === type);
}

function speedOf(events: readonly RunEvent[]): number {
  const presses = events.filter((event) => event.type === 'key' || event.type === 'submit');
  const activeMs = sum(
    presses.map(({ at }, index) => Math.min(LONGEST_KEY_GAP_MS, at - (presses[index - 1]?.at ?? 0))),
  );
  const useful = presses.filter((event) => (event.type === 'key' ? event.right : event.cleared)).length;
  return activeMs > 0 ? Math.round((useful * 60_000) / activeMs) : 0;
}

function tallyKeys(events: readonly RunEvent[]): KeyTally[] {
  const tallies = new Map<string, KeyTally>();
  for (const { key: pressed, right, expected } of eventsOf(events, 'key')) {
    const key = right ? pressed : expected;
    if (key === null) continue;
    const { hits, misses } = tallies.get(key) ?? { hits: 0, misses: 0 };
    tallies.set(key, right ? { key, hits: hits + 1, misses } : { key, hits, misses: misses + 1 });
  }
  return [...tallies.values()];
}

export function summarise(run: Run, events: readonly RunEvent[]): RunSummary {
  const keys = eventsOf(events, 'key');
  return {
    ending: run.ending,
    durationMs: run.now,
    score: run.score,
    results: eventsOf(events, 'result').map(({ result }) => result),
    commands: eventsOf(events, 'field').map(({ command }) => command),
    keyCount: keys.length,
    wrongKeys: keys.filter(({ right }) => !right).length,
    keysPerMinute: speedOf(events),
    keys: tallyKeys(events),
  };
}

/** From 0 to 1, or null when nothing was typed. */
export function accuracyOf({
  keyCount,
  wrongKeys,
}: Pick<RunSummary, 'keyCount' | 'wrongKeys'>): number | null {
  return keyCount > 0 ? 1 - wrongKeys / keyCount : null;
}

/** The keys missed most, the worst first. */
export function weakKeysOf({ keys }: RunSummary): KeyTally[] {
  return keys
    .filter(({ misses }) => misses > 0)
    .sort((first, second) => second.misses - first.misses || first.hits - second.hits)
    .slice(0, WEAK_KEYS_SHOWN);
}

/** The pace that fits the speed just shown, when the run was played at another and is long enough to tell. */
export function suggestedPace(plan: RunPlan, { keyCount, keysPerMinute }: RunSummary): Pace | null {
  if (keyCount < KEYS_TO_JUDGE_SPEED) return null;
  const fitting = minBy(PACES, (pace) => Math.abs(pace - keysPerMinute) / pace);
  // Thinking lowers the speed of a recall run, and its pace already allows for that.
  const isUnfair = isRecall(plan.mode) && keysPerMinute * 2 > plan.pace && keysPerMinute < plan.pace;
  return fitting && fitting !== plan.pace && !isUnfair ? fitting : null;
}
