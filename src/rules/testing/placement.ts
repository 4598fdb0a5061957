import { place, type PlacementAnswer, type PlacementResult } from '../learning/placement/placement.ts';
import { PLACEMENT } from '../learning/placement/tuning.ts';
import { at } from '../lists.ts';
import { createRandom } from '../random.ts';

/** How a model learner answers. Chances are per mille. */
export interface Habits {
  /** Of picking at random rather than pass. */
  readonly guesses: number;
  readonly slips: number;
  /** How far their own order of learning strays from the ranks: each is scaled by up to this factor. */
  readonly scatter: number;
}

export const HABITS = {
  careful: { guesses: 0, slips: 20, scatter: 1.5 },
  guesser: { guesses: 1000, slips: 50, scatter: 1.5 },
  careless: { guesses: 500, slips: 150, scatter: 1.5 },
  scattered: { guesses: 500, slips: 50, scatter: 3 },
} as const satisfies Record<string, Habits>;

export interface Placed extends PlacementResult {
  readonly questions: number;
  /** How many of the words taken as known are not. */
  readonly wronglyTaken: number;
}

/** Places a learner who knows exactly `size` of `total` words. */
export function placeLearner(seed: number, total: number, size: number, habits: Habits): Placed {
  const random = createRandom(seed, size);
  const order = Array.from({ length: total }, (_, rank) => ({
    rank,
    turn: (rank + 1) * habits.scatter ** (random.between(-1000, 1000) / 1000),
  })).sort((first, second) => first.turn - second.turn);
  const known = new Set(order.slice(0, size).map(({ rank }) => rank));
  const answers: PlacementAnswer[] = [];
  for (;;) {
    const step = place(seed, total, answers);
    if (step.step === 'result') {
      const wronglyTaken = step.taken - [...known].filter((rank) => rank < step.taken).length;
      return { ...step, questions: answers.length, wronglyTaken };
    }
    const slipped = (step.right + Number(random.chance(habits.slips))) % PLACEMENT.choices;
    const guessed = random.chance(habits.guesses) ? random.below(PLACEMENT.choices) : null;
    answers.push(known.has(step.rank) ? slipped : guessed);
  }
}

export function quantileOf(values: readonly number[], share: number): number {
  return at(
    values.toSorted((first, second) => first - second),
    Math.floor(share * (values.length - 1)),
  );
}
