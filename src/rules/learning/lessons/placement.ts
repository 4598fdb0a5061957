import { keystrokesOf } from '../../hangul/keystrokes.ts';
import type { Language } from '../../language.ts';
import { minBy } from '../../lists.ts';
import { createRandom } from '../../random.ts';
import type { Item, RunPlan } from '../../typhoon/plan.ts';
import { type RunSummary, suggestedPace } from '../../typhoon/summary.ts';
import type { Pace } from '../../typhoon/tuning.ts';
import { keyAccuracyOf, msPerKeyOf, totalOf } from '../progress/keys.ts';
import { planInOrder } from './drill.ts';
import { keysOfParts, type Part, partsOf } from './parts.ts';
import type { Outline } from './standing.ts';
import { MASTERY, PLACEMENT } from './tuning.ts';

/** Short words that between them hold every part of every typing lesson, the easiest first. */
export function planPlacement(
  lessons: readonly Outline[],
  words: readonly Item[],
  seed: number,
  language: Language,
): RunPlan<'placement'> {
  const parts = lessons.flatMap(({ kind, teaches }) => (kind === 'typing' ? teaches : []));
  const shuffled = createRandom(seed).shuffle(words);
  const missing = new Set(parts);
  const gainOf = ({ prompt }: Item): number =>
    new Set(partsOf(prompt).filter((part) => missing.has(part))).size;
  const chosen: Item[] = [];
  // Words for the rare parts come first, and bring most of the common ones with them.
  for (const part of parts.toReversed()) {
    if (!missing.has(part)) continue;
    const best = minBy(
      shuffled.filter(({ prompt }) => partsOf(prompt).includes(part)),
      (word) => (keystrokesOf(word.prompt).length + 1) / gainOf(word),
    );
    if (!best) throw new RangeError(`No word holds ${part}.`);
    chosen.push(best);
    for (const covered of partsOf(best.prompt)) missing.delete(covered);
  }
  return planInOrder('placement', { seed, language, pace: PLACEMENT.pace }, chosen.toReversed());
}

function wasCleared(part: Part, { results }: RunSummary): boolean {
  const blocks = results.filter(
    ({ prompt, outcome }) => outcome !== 'left' && partsOf(prompt).includes(part),
  );
  return blocks.length > 0 && blocks.every(({ outcome, hints }) => outcome === 'cleared' && hints === 0);
}

/** Every part was typed unaided, and the lesson's keys together were accurate and quick. */
export function showsMastery({ kind, teaches }: Outline, summary: RunSummary): boolean {
  if (kind !== 'typing' || !teaches.every((part) => wasCleared(part, summary))) return false;
  const keys = keysOfParts(teaches);
  const counts = totalOf(summary.keys.filter(({ key }) => keys.includes(key)));
  const isAccurate =
    counts.misses <= PLACEMENT.slipsForgiven || (keyAccuracyOf(counts) ?? 0) >= MASTERY.accuracy;
  return isAccurate && (msPerKeyOf(counts) ?? Infinity) <= PLACEMENT.msPerKey;
}

/** Null when the run was given up too early to tell. */
export function placedPace(plan: RunPlan, summary: RunSummary): Pace | null {
  return suggestedPace(plan, summary) ?? (summary.ending === 'complete' ? PLACEMENT.pace : null);
}
