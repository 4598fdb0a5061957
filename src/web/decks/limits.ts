import type * as api from '../../api/deck-editing.ts';
import { FILE_LIMITS } from '../../rules/decks/tuning.ts';

// Importing the API's values would bring zod into the page. Their types hold these copies to them.
export const DECK_NAME_LENGTH: typeof api.DECK_NAME_LENGTH = 80;
const QUOTA: Pick<typeof api.DECK_QUOTA, 'decks' | 'words'> = { decks: 200, words: 200_000 };

export function megabytesOf(bytes: number): number {
  return Math.ceil(bytes / 2 ** 20);
}

/** As the player reads them. */
export const STATED_LIMITS = {
  words: FILE_LIMITS.words,
  packageSize: megabytesOf(FILE_LIMITS.packageBytes),
  textSize: megabytesOf(FILE_LIMITS.textBytes),
  decks: QUOTA.decks,
  allWords: QUOTA.words,
};
