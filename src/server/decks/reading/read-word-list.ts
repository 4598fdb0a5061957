import type { OnProgress, ReadChoices, Reading } from '../../../rules/decks/word-list.ts';

/**
 * Reads a word list of any kind from disk; the kind comes from the content. Bad content gives a refusal,
 * and only a file that cannot be opened throws. It imports no Nest and writes no file. It holds the thread
 * for seconds, so run it in a worker.
 */
export async function readWordList(
  path: string,
  choices: ReadChoices = {},
  onProgress: OnProgress = () => {},
): Promise<Reading> {
  throw new Error(`The readers are not written yet: ${path} ${typeof choices} ${typeof onProgress}`);
}
