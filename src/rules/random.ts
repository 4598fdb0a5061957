import { at } from './lists.ts';

/** A seeded stream of numbers. It uses 32-bit integer steps only, so every engine gives the same stream. */
export interface Random {
  /** An integer from 0 up to, but not including, `bound`. */
  below(bound: number): number;
  /** An integer from `min` to `max`, both included. */
  between(min: number, max: number): number;
  chance(perMille: number): boolean;
  pick<T>(values: readonly T[]): T;
  shuffle<T>(values: readonly T[]): T[];
}

const GOLDEN_RATIO = 0x9e3779b9;

function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return (bits ^ (bits >>> 15)) >>> 0;
}

/** `path` names one of a seed's independent streams, so that a state need not carry a generator. */
export function createRandom(seed: number, ...path: readonly number[]): Random {
  let counter = path.reduce((mixed, step) => scramble((mixed + GOLDEN_RATIO) ^ step), scramble(seed));

  const below = (bound: number): number => {
    counter = (counter + GOLDEN_RATIO) >>> 0;
    return Math.floor((scramble(counter) / 0x1_0000_0000) * bound);
  };

  return {
    below,
    between: (min, max) => min + below(max - min + 1),
    chance: (perMille) => below(1000) < perMille,
    pick: (values) => at(values, below(values.length)),
    shuffle(values) {
      const left = [...values];
      for (let index = left.length - 1; index > 0; index--) {
        const other = below(index + 1);
        [left[index], left[other]] = [at(left, other), at(left, index)];
      }
      return left;
    },
  };
}
