import { randomInt } from 'node:crypto';

/** The game's source of chance. Ids and secrets never come from it, since tests make it predictable. */
export abstract class Random {
  /** An integer from 0 to `limit - 1`. */
  abstract below(limit: number): number;
}

/** How many seeds the rules' generator has. */
export const SEEDS = 2 ** 32;

export const systemRandom: Random = { below: (limit) => randomInt(limit) };
