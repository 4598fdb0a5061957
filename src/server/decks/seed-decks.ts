import type { EntityManager } from 'typeorm';
import type { DeckEntry } from '../../content/words/deck.ts';
import { toWord } from '../../content/words/index.ts';
import { inBatches } from '../../rules/lists.ts';
import { sql } from '../database/sql.ts';
import { versionOf } from './linking.ts';
import { toWordRow } from './word.entity.ts';

/** The embedded database keeps for good the memory that its largest statement took. */
const WORDS_AT_ONCE = 200;

async function isSeeded(manager: EntityManager, version: string): Promise<boolean> {
  const row = await sql<{ same: boolean | null }>`
    SELECT bool_and(dictionary_version IS NOT DISTINCT FROM ${version}) AS same
    FROM decks WHERE built_in AND NOT retired`.first(manager);
  return row?.same === true;
}

async function seedDeckRows(
  manager: EntityManager,
  decks: readonly DeckEntry[],
  version: string,
): Promise<void> {
  const rows = decks.map(({ id, name, koreanName }, position) => ({ id, name, koreanName, position }));
  await sql`INSERT INTO decks (id, built_in, names, korean_name, position, retired, dictionary_version)
    SELECT id, true, name, "koreanName", position, false, ${version}
    FROM jsonb_to_recordset(${JSON.stringify(rows)}) AS deck (id text, name jsonb, "koreanName" text, position integer)
    ON CONFLICT (id) DO UPDATE SET names = excluded.names, korean_name = excluded.korean_name,
      position = excluded.position, retired = false, dictionary_version = excluded.dictionary_version`.run(
    manager,
  );
  await sql`UPDATE decks SET retired = true
    WHERE built_in AND NOT retired AND id <> ALL(${rows.map(({ id }) => id)})`.run(manager);
}

async function seedWordRows(manager: EntityManager, decks: readonly DeckEntry[]): Promise<void> {
  const rows = decks.flatMap(({ id, words }) =>
    words.map((entry, position) => toWordRow(toWord(entry), id, position)),
  );
  const columns = sql`deck_id, position, korean, korean_variants, meanings, part_of_speech, polite, pronunciation,
    polite_pronunciation, examples, search_text, retired`;
  for (const batch of inBatches(rows, WORDS_AT_ONCE)) {
    await sql`INSERT INTO words (id, ${columns})
      SELECT * FROM jsonb_to_recordset(${JSON.stringify(batch)}) AS word (id text, "deckId" text, position integer,
        korean text, "koreanVariants" jsonb, meanings jsonb, "partOfSpeech" text, polite text, pronunciation text,
        "politePronunciation" text, examples jsonb, "searchText" text, retired boolean)
      ON CONFLICT (id) DO UPDATE SET (${columns}) = (SELECT ${columns} FROM (SELECT excluded.*) AS given)
      WHERE (SELECT (${columns}) FROM (SELECT words.*) AS held)
        IS DISTINCT FROM (SELECT (${columns}) FROM (SELECT excluded.*) AS given)`.run(manager);
  }
  await sql`UPDATE words SET retired = true
    WHERE NOT retired AND deck_id IN (SELECT id FROM decks WHERE built_in)
      AND id NOT IN (SELECT unnest(${rows.map(({ id }) => id)}::text[]))`.run(manager);
}

/** Makes the built-in decks those given, unless they already are. What is no longer among them is retired, never deleted. */
export async function seedDecks(manager: EntityManager, decks: readonly DeckEntry[]): Promise<void> {
  const version = versionOf(decks);
  if (await isSeeded(manager, version)) return;
  await seedDeckRows(manager, decks, version);
  await seedWordRows(manager, decks);
}
