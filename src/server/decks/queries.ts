/*
 * SQL on decks and words, for other features to join with their own tables.
 *
 * Most players may read a deck's words that are not removed. A keeper, such as a pupil who has left the class, is held
 * at the edition that the deck had then, and reads the words that belong to that edition.
 */
import { raw, type Sql, sql } from '../database/sql.ts';

/** Tables to select from, with the columns of `WordRow` and `DeckRow`. They include what is removed or private. */
export const WORDS: Sql = sql`words`;
export const DECKS: Sql = sql`decks`;

/** A condition on the row of `WORDS` that has this alias. It does not ask whether the player has the deck. */
export function isReadable(playerId: string, alias: string): Sql {
  const word = raw(alias);
  const kept = sql`deck_followers AS kept WHERE kept.player_id = ${playerId}`;
  return sql`CASE WHEN ${word}.deck_id = ANY(ARRAY(SELECT kept.deck_id FROM ${kept} AND kept_edition IS NOT NULL))
    THEN ${word}.editions @> (SELECT kept_edition FROM ${kept} AND kept.deck_id = ${word}.deck_id)
    ELSE NOT ${word}.retired END`;
}

/** The edition at which a keeper is held in a deck. Null for anyone else. */
export function keptEdition(playerId: string, deckId: Sql): Sql {
  return sql`(SELECT kept_edition FROM deck_followers AS kept WHERE kept.player_id = ${playerId} AND kept.deck_id = ${deckId})`;
}

/** Whether anyone may still read the row of `WORDS` that has this alias, given the row of its deck in `DECKS`. */
export function hasReaders(wordAlias: string, deckAlias: string): Sql {
  const [word, deck] = [raw(wordAlias), raw(deckAlias)];
  return sql`(NOT ${word}.retired AND NOT ${deck}.retired OR EXISTS (
    SELECT FROM deck_followers AS reader WHERE reader.deck_id = ${deck}.id
      AND coalesce(${word}.editions @> reader.kept_edition, NOT ${word}.retired)))`;
}

/** The id that progress is stored under, for the row of `WORDS` that has this alias. */
export function memoryId(alias: string): Sql {
  return sql`coalesce(${raw(alias)}.built_in_id, ${raw(alias)}.id)`;
}

/** A table of the words of a deck that are linked to a built-in word, removed ones included. */
export function linkedWords(deckId: Sql | string): Sql {
  return sql`(SELECT * FROM words WHERE deck_id = ${deckId} AND built_in_id IS NOT NULL OFFSET 0)`;
}

/**
 * A table of the words of these decks whose progress is stored under an id, removed ones included.
 * `OFFSET 0` keeps each half on its index: the embedded database gathers no statistics.
 */
export function wordsWithMemory(id: Sql, deckIds: Sql | readonly string[]): Sql {
  const columns = sql`id, built_in_id, deck_id, position, retired, editions, search_text, part_of_speech`;
  return sql`(
    SELECT * FROM (SELECT ${columns} FROM words WHERE id = ${id} OFFSET 0) AS itself
    WHERE built_in_id IS NULL AND deck_id = ANY(${deckIds})
    UNION ALL (
      SELECT ${columns} FROM words
      WHERE built_in_id = ${id} AND deck_id = ANY(ARRAY(SELECT id FROM decks WHERE id = ANY(${deckIds}) AND NOT built_in))
      OFFSET 0
    ))`;
}

/** How many words a deck has now. It reads a stored count. */
export function wordCountOf(deckId: Sql | string): Sql {
  return sql`coalesce((SELECT counted.words FROM deck_tallies AS counted WHERE counted.deck_id = ${deckId}), 0)`;
}

/** The same, for the words that this player may read. */
export function readableCount(playerId: Sql | string, deckId: Sql | string): Sql {
  return sql`coalesce(
    (SELECT kept_words FROM deck_followers AS kept WHERE kept.player_id = ${playerId} AND kept.deck_id = ${deckId}),
    ${wordCountOf(deckId)})`;
}

/** Deleted ones included. */
export function ownDeckIds(playerId: Sql | string): Sql<{ id: string }> {
  return sql`SELECT id FROM decks WHERE owner_id = ${playerId}`;
}

/** The decks that a player owns or follows. A follower keeps one that its owner has deleted. */
export function personalDeckIds(playerId: string): Sql {
  return sql`${ownDeckIds(playerId)} AND NOT retired
    UNION ALL SELECT deck_id FROM deck_followers WHERE player_id = ${playerId}`;
}

/** The one rule of who may read a deck. */
export function usableDeckIds(playerId: string): Sql<{ id: string }> {
  return sql`SELECT id FROM decks WHERE built_in AND NOT retired UNION ALL ${personalDeckIds(playerId)}`;
}

/** Sorts `DECKS`: built-in ones, then a player's own, then those they follow. */
export function usableDeckOrder(playerId: string): Sql {
  return sql`NOT built_in, owner_id IS DISTINCT FROM ${playerId}, position, id`;
}
