import { at } from '../lists.ts';
import type { Random } from '../random.ts';
import { NO_PRESSURE, pressureOf } from './pacing.ts';
import type { SoloKind } from './plan.ts';
import type { Run } from './run-state.ts';

/** What sets one kind of run apart from the others. */
export interface RunKind {
  /** How many new blocks the run drops in all. */
  length(run: Run): number;
  nextItem(run: Run, random: Random): number;
  pressure(run: Run): number;
  /** Whether a block that lands ends the run, or comes back. */
  readonly onLanding: 'lose' | 'return';
}

/** One of the items seen least, and not one on screen if that can be helped. */
function freshestItem({ plan, dropped, timesDropped, field }: Run, random: Random): number {
  const staleness = plan.items.map(({ after }, item) =>
    after > dropped ? Infinity : at(timesDropped, item),
  );
  for (const { item } of field.blocks) staleness[item] = at(staleness, item) + dropped;
  const least = Math.min(...staleness);
  return random.pick(staleness.map((_, item) => item).filter((item) => staleness[item] === least));
}

export const RUN_KINDS: Readonly<Record<SoloKind, RunKind>> = {
  classic: { length: () => Infinity, nextItem: freshestItem, pressure: pressureOf, onLanding: 'lose' },
  practice: {
    length: ({ plan }) => plan.tuning.practiceBlocks,
    nextItem: freshestItem,
    pressure: () => NO_PRESSURE,
    onLanding: 'return',
  },
};

export function kindOf(run: Run): RunKind {
  return RUN_KINDS[run.plan.kind];
}
