import type { Refusal } from '../../../rules/decks/word-list.ts';

/** Thrown from deep in a reader; `readWordList` turns it into its result. */
export class RefusalError extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.code);
  }
}

/** Runs a library on the file's bytes: whatever it cannot make sense of is a damaged file. */
export async function orDamaged<T>(decode: () => T | Promise<T>): Promise<T> {
  try {
    return await decode();
  } catch (error) {
    throw error instanceof RefusalError ? error : new RefusalError({ code: 'damaged' });
  }
}
