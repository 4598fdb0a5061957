import type { EntityManager } from 'typeorm';
import type { Language } from '../../rules/language.ts';
import { createRandom } from '../../rules/random.ts';
import type { Word } from '../../rules/words/word.ts';
import { nextPosition, WORD_COLUMNS } from './stored-words.ts';

/** A few of a deck's words, picked by the database so that a run never reads a large deck whole. */
export interface Draw {
  readonly count: number;
  /** Draws at random. Without it, the first words come. */
  readonly seed?: number;
  /** Those in which a word must have a meaning. */
  readonly languages?: readonly Language[];
  readonly theme?: string;
  readonly among?: readonly string[];
  readonly except?: readonly string[];
}

/** Random positions tried for each word wanted, before the whole deck is shuffled. */
const TRIES_PER_WORD = 4;
/** Bounds a run's answers when thousands of words have one meaning. */
const MOST_LOOKALIKES = 2_000;

/** It does not ask whose deck it is. */
export async function drawWords(manager: EntityManager, deckId: string, draw: Draw): Promise<Word[]> {
  const { count, seed, languages = [], theme, among, except = [] } = draw;
  const select = (order: string, positions?: number[]): Promise<Word[]> =>
    manager.query(
      `SELECT ${WORD_COLUMNS} FROM words
       WHERE deck_id = $1 AND NOT retired AND ($3::text IS NULL OR theme = $3)
         AND ($4::text[] IS NULL OR id = ANY($4)) AND id <> ALL($5)
         AND ($6::integer[] IS NULL OR position = ANY($6))
         ${languages.map((language) => `AND meanings -> '${language}' <> '[]'`).join(' ')}
       ORDER BY ${order} LIMIT $2`,
      [deckId, count, theme, among, except, positions],
    );
  if (among?.length === 0) return [];
  if (seed === undefined) return select('position');

  const shuffled = `hashint4extended(position, ${seed})`;
  const end = await nextPosition(manager, deckId);
  const tries = count * TRIES_PER_WORD;
  if (among || end <= tries) return select(shuffled);
  const random = createRandom(seed);
  const lucky = await select(
    shuffled,
    Array.from({ length: tries }, () => random.below(end)),
  );
  return lucky.length === count ? lucky : select(shuffled);
}

/** The words of those decks that may have the spelling or the prompt of one of these. */
export function findLookalikes(
  manager: EntityManager,
  deckIds: readonly string[],
  words: readonly Word[],
  languages: readonly Language[],
): Promise<Word[]> {
  const prompts = languages.flatMap((language) =>
    words.flatMap(({ meanings }) => meanings[language][0] ?? []),
  );
  return manager.query(
    `SELECT ${WORD_COLUMNS} FROM words WHERE deck_id = ANY($1) AND NOT retired AND (korean = ANY($2)
       OR ${languages.map((language) => `meanings -> '${language}' ->> 0 = ANY($3)`).join(' OR ')})
     LIMIT ${MOST_LOOKALIKES}`,
    [deckIds, words.map(({ korean }) => korean), prompts],
  );
}
