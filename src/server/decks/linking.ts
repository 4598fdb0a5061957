// A player's word that is the same as a built-in one holds its id, and shares its memory. A word is linked when it is
// written. Those that were written before this dictionary are linked here, as the server starts.
import { createHash } from 'node:crypto';
import type { DataSource, EntityManager } from 'typeorm';
import type { DeckEntry } from '../../content/words/deck.ts';
import { DICTIONARY } from '../../content/words/dictionary.ts';
import { BUILT_IN_DECKS } from '../../content/words/index.ts';
import { sharesMeaning } from '../../rules/decks/same-word.ts';
import type { Word } from '../../rules/words/word.ts';
import { exclusively } from '../database/exclusively.ts';
import { sql, type Sql } from '../database/sql.ts';
import { VERSION } from '../version.ts';
import type { DeckHooks } from './deck-hooks.ts';
import { scanWords } from './word-slices.ts';

type Written = Pick<Word, 'id' | 'korean' | 'meanings'>;
export type LinkedWord = Written & { readonly builtInId: string };

/** Changes with the built-in words, and with the release, which may read answers differently. */
export function versionOf(decks: readonly DeckEntry[]): string {
  return createHash('sha256')
    .update(JSON.stringify([VERSION, decks]))
    .digest('hex');
}

export const DICTIONARY_VERSION: string = versionOf(BUILT_IN_DECKS);

export function builtInIdOf({ korean, meanings }: Omit<Written, 'id'>): string | null {
  return DICTIONARY.sameWordAs(korean, meanings)?.id ?? null;
}

/**
 * A rewritten word that the dictionary no longer finds, say for a slip in its Korean, stays linked and keeps its progress
 * for as long as it has a meaning of the built-in word.
 */
export async function unlinkOtherSenses(manager: EntityManager, words: readonly LinkedWord[]): Promise<void> {
  const others = words.filter((word) => {
    const builtIn = DICTIONARY.wordOf(word.builtInId);
    return builtIn && !sharesMeaning({ ...word, koreanVariants: [] }, builtIn);
  });
  if (others.length > 0)
    await sql`UPDATE words SET built_in_id = NULL WHERE id = ANY(${others.map(({ id }) => id)})`.run(manager);
}

/** A link is never undone here: the player's reviews are under the built-in word by then. */
async function linkDeck(manager: EntityManager, hooks: DeckHooks, deckId: string): Promise<void> {
  const unlinked = (slice: Sql): Sql<Written> =>
    sql`SELECT id, korean, meanings FROM ${slice} WHERE built_in_id IS NULL`;
  for await (const words of scanWords(manager, [deckId], unlinked)) {
    const links = words
      .map((word) => ({ ...word, link: builtInIdOf(word) }))
      .filter(({ link }) => link !== null);
    if (links.length === 0) continue;
    // Another process may have rewritten a word since it was read.
    await sql`UPDATE words SET built_in_id = link
      FROM jsonb_to_recordset(${JSON.stringify(links)}) AS found (id text, korean text, meanings jsonb, link text)
      WHERE words.id = ANY(${links.map(({ id }) => id)})
        AND (words.id, words.korean, words.meanings) = (found.id, found.korean, found.meanings)`.run(manager);
  }
  await hooks.linked.call(manager, deckId);
  // An unfinished import may still bring words that an earlier release prepared.
  await sql`UPDATE decks SET dictionary_version = ${DICTIONARY_VERSION}
    WHERE id = ${deckId} AND NOT EXISTS (SELECT FROM deck_drafts WHERE deck_id = ${deckId})`.run(manager);
}

/** A deck at a time, so that a start that is cut short resumes where it stopped. */
export async function linkOlderDecks(dataSource: DataSource, hooks: DeckHooks): Promise<void> {
  const isOlder = sql`NOT built_in AND dictionary_version IS DISTINCT FROM ${DICTIONARY_VERSION}`;
  const decks = await sql<{ id: string }>`SELECT id FROM decks WHERE ${isOlder} ORDER BY id`.all(
    dataSource.manager,
  );
  for (const { id } of decks)
    await exclusively(dataSource, async (manager) => {
      if (await sql`SELECT FROM decks WHERE id = ${id} AND ${isOlder}`.first(manager))
        await linkDeck(manager, hooks, id);
    });
}
