import { sum } from '../lists.ts';
import type { Refusal } from '../runs/replay.ts';
import { LIMITS } from '../runs/tuning.ts';
import { MINUTE_MS } from '../time.ts';
import { alignmentOf, applyEdit, type Edit, isFinished, type KeyPress, NEW_ATTEMPT } from './attempt.ts';
import { secondsOf, type TestLength } from './options.ts';
import { type Moment, summarise, type TestSummary } from './summary.ts';
import { targetOf } from './text.ts';
import { TYPING } from './tuning.ts';

export type TestRefusal = Exclude<Refusal, 'unsupported_version'>;

export interface TestReplay {
  readonly summary: TestSummary;
  /** Why it cannot count. The page shows its figures all the same. */
  readonly refusal: TestRefusal | null;
}

const SHORTEST_MS = 1000;

export function isTooLong(edits: readonly Edit[]): boolean {
  return (
    edits.length > TYPING.edits ||
    sum(edits.map(([, , added]) => added.length)) > TYPING.keys ||
    sum(edits.map(([afterMs]) => afterMs)) > TYPING.longestMs
  );
}

/** Whether some stretch is a whole burst ahead of the speed limit. */
function hasImpossibleBurst(presses: readonly KeyPress[]): boolean {
  const msPerKey = MINUTE_MS / LIMITS.keysPerMinute;
  let earliest = 0;
  return presses.some(({ at }) => {
    earliest = Math.max(earliest, at) + msPerKey;
    return earliest - at > TYPING.burstKeys * msPerKey;
  });
}

/** Yields after each edit, so that a server can do other work in between. */
export function* replayInSteps(
  text: string,
  length: TestLength,
  edits: readonly Edit[],
): Generator<void, TestReplay> {
  const target = targetOf(text);
  const limitMs = (secondsOf(length) ?? Infinity) * 1000;
  const moments: Moment[] = [];
  const presses: KeyPress[] = [];
  let attempt = NEW_ATTEMPT;
  for (const edit of edits) {
    if (isFinished(target, attempt) || attempt.now + edit[0] >= limitMs) break;
    const step = applyEdit(target, attempt, edit);
    attempt = step.attempt;
    presses.push(...step.presses);
    moments.push({ at: attempt.now, alignment: alignmentOf(attempt) });
    yield;
  }
  const isDone = isFinished(target, attempt);
  const ranOut = !isDone && limitMs < Infinity;
  const summary = summarise(target, moments, presses, ranOut ? limitMs : Math.max(attempt.now, SHORTEST_MS));
  if (edits[0]?.[0] !== 0 || moments.length < edits.length || !(isDone || ranOut))
    return { summary, refusal: 'malformed' };
  const isTooFast =
    Math.max(summary.speed, summary.rawSpeed) > LIMITS.keysPerMinute || hasImpossibleBurst(presses);
  return { summary, refusal: isTooFast ? 'too_fast' : null };
}

export function replayTest(text: string, length: TestLength, edits: readonly Edit[]): TestReplay {
  const steps = replayInSteps(text, length, edits);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
