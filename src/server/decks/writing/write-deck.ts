import type { WordEntry } from '../../../rules/decks/word-list.ts';

export interface ExportedWord extends WordEntry {
  readonly id: string;
}

/** CSV for spreadsheets, with its byte-order mark. Send it as UTF-8. */
export function writeCsv(words: readonly ExportedWord[]): string {
  throw new Error(`Not written yet: ${words.length}`);
}

/** Text that Anki imports into a deck of this name. Send it as UTF-8, in a `.txt` file. */
export function writeAnkiText(words: readonly ExportedWord[], deckName: string): string {
  throw new Error(`Not written yet: ${words.length} ${deckName}`);
}
