import { sum } from '../../src/rules/lists.ts';
import { HABITS, placeLearner } from '../../src/rules/testing/placement.ts';
import { median, percentile, printTable, seeds, verdict } from '../table.ts';
import { WORDS } from './memory-routine.ts';

const SIZES = [150, 400, 1000, 2500];
const LEARNERS_A_SIZE = 25;
const MOST_ERROR = 0.25;
/** Of beginners who know no word. */
const MOST_MISPLACED = 0.1;

function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

export function balancePlacement(): void {
  printTable(
    `Vocabulary placement of learners who know ${SIZES.join(', ')} words: a median error of ${percent(MOST_ERROR)} at most, and words taken from at most ${percent(MOST_MISPLACED)} of those who know none`,
    Object.entries(HABITS).map(([learner, habits]) => {
      const placed = SIZES.flatMap((known) =>
        seeds(LEARNERS_A_SIZE).map((seed) => ({ known, ...placeLearner(seed, WORDS.length, known, habits) })),
      );
      const errors = placed.map(({ size, known }) => Math.abs(size - known) / known);
      const beginners = seeds(4 * LEARNERS_A_SIZE).map((seed) => placeLearner(seed, WORDS.length, 0, habits));
      const misplaced = beginners.filter(({ taken }) => taken > 0).length / beginners.length;
      return {
        learner,
        'median error': percent(median(errors)),
        '9 in 10 within': percent(percentile(errors, 0.9)),
        'taken but unknown': percent(
          sum(placed.map((one) => one.wronglyTaken)) / sum(placed.map((one) => one.taken)),
        ),
        'beginners misplaced': percent(misplaced),
        band: verdict(median(errors) <= MOST_ERROR && misplaced <= MOST_MISPLACED),
      };
    }),
  );
}
