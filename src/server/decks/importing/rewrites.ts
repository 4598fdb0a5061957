import { hash } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import type { WordEntry } from '../../../rules/decks/word-list.ts';
import { sql, type Sql } from '../../database/sql.ts';
import { EDITED_COLUMNS, encodeWords, markRetired, type PlacedWord, saveWords } from '../stored-words.ts';

export interface StoredWord extends PlacedWord {
  readonly retired: boolean;
}

export const STORED_COLUMNS: Sql = sql`${EDITED_COLUMNS}, position, retired`;

/** What an import does to one word. A new word has no `before`. */
export interface Rewrite {
  readonly before: StoredWord | undefined;
  readonly after: StoredWord;
}

/** The fingerprint is of the word as the import left it: if it differs later, the word was edited. */
type UndoStep = [id: string, fingerprint: string, before?: StoredWord | null];

export function entryOf({ korean, koreanVariants, meanings, examples, note, theme }: WordEntry): WordEntry {
  return { korean, koreanVariants, meanings, examples, note, theme };
}

/** Equal for two words that read the same. It has no object, whose keys the database would reorder. */
export function textOf({ korean, koreanVariants, meanings, examples, note, theme }: WordEntry): string {
  const sentences = examples.map((example) => [example.korean, example.fr, example.en]);
  return JSON.stringify([korean, koreanVariants, meanings.fr, meanings.en, sentences, note, theme]);
}

function fingerprintOf(word: StoredWord): string {
  return hash('sha1', `${word.retired}${textOf(word)}`, 'base64').slice(0, 12);
}

export function encodeUndo(rewrites: readonly Rewrite[]): string {
  return JSON.stringify(
    rewrites.map(({ before, after }): UndoStep => [after.id, fingerprintOf(after), before]),
  );
}

/** Puts back the words of one `encodeUndo`, but for those edited since. Returns how many of those are in the deck. */
export async function undoRewrites(manager: EntityManager, deckId: string, encoded: string): Promise<number> {
  const steps = JSON.parse(encoded) as UndoStep[];
  const rows = await sql<StoredWord>`
    SELECT ${STORED_COLUMNS} FROM words WHERE id = ANY(${steps.map(([id]) => id)})`.all(manager);
  const current = new Map(rows.map((word) => [word.id, word]));
  const added: string[] = [];
  const restored: StoredWord[] = [];
  let kept = 0;
  for (const [id, fingerprint, before] of steps) {
    const word = current.get(id);
    if (!word) continue;
    if (fingerprintOf(word) !== fingerprint) kept += Number(!word.retired);
    else if (before) restored.push({ ...before, position: word.position });
    else added.push(id);
  }
  // Removed like any other word, so that its progress stays stored.
  await markRetired(manager, deckId, added, true);
  // If the import linked a word to a built-in one, its reviews have moved there.
  await saveWords(manager, deckId, encodeWords(restored), { rewrite: true, keepLinks: true });
  return kept;
}
