import { at, sum } from '../../lists.ts';
import { PLACEMENT } from './tuning.ts';

/** An answer to the word of this rank, the easiest being 0. */
export interface Observation {
  readonly rank: number;
  readonly outcome: 'right' | 'wrong' | 'passed';
}

const STEPS = 120;
/** Sizes go beyond the list, since someone who knows its last words knows others too. */
const BEYOND = 1.5;

/** Someone who passes rather than guess is seldom right by luck. */
function luckOf(observations: readonly Observation[]): number {
  const count = (outcome: Observation['outcome']): number =>
    observations.filter((seen) => seen.outcome === outcome).length;
  return (count('wrong') + 1) / (count('wrong') + count('passed') + 1) / PLACEMENT.choices;
}

/**
 * Weighs every vocabulary size by how well it explains the answers, allowing for luck and slips, so that no one
 * answer decides. The function returned gives the size that is exceeded with a chance of 1 - `share`.
 */
export function estimateSize(observations: readonly Observation[], total: number): (share: number) => number {
  const { blur, slip } = PLACEMENT;
  const luck = luckOf(observations);
  // Closer together at the low end, where most learners are and a hundred words matter more.
  const sizes = Array.from({ length: STEPS + 1 }, (_, step) => BEYOND * total * (step / STEPS) ** 2);
  const weights = sizes.map((size) =>
    observations.reduce((weight, { rank, outcome }) => {
      // eslint-disable-next-line no-restricted-properties -- Only the server estimates, so no two engines compare.
      const knows = 1 / (1 + Math.exp((rank - size) / (blur.words + blur.share * size)));
      const right = knows * (1 - slip) + (1 - knows) * luck;
      return weight * (outcome === 'right' ? right : 1 - right);
    }, 1),
  );
  return (share) => {
    let left = share * sum(weights);
    const index = weights.findIndex((weight) => (left -= weight) <= 0);
    return Math.round(at(sizes, index < 0 ? STEPS : index));
  };
}
