import type { EntityManager } from 'typeorm';
import { LANGUAGES } from '../../rules/language.ts';
import { createRandom } from '../../rules/random.ts';
import type { Word } from '../../rules/words/word.ts';
import { joined, raw, sql, type Sql } from '../database/sql.ts';
import { isReadable, memoryId } from './queries.ts';
import { hasTheme, nextPosition, WORD_COLUMNS } from './stored-words.ts';
import { fromWordRow, type StoredWord } from './word.entity.ts';
import { scanWords } from './word-slices.ts';

/** A few of a deck's words, picked by the database so that a run never reads a large deck whole. */
export interface Draw {
  readonly count: number;
  /** Draws at random. Without it, the first words come. */
  readonly seed?: number;
  readonly theme?: string;
  /** Leaves out the words that have no example, and no built-in word to borrow one from. */
  readonly withExamples?: boolean;
  /** Both hold the ids that progress is stored under. */
  readonly among?: readonly string[];
  readonly except?: readonly string[];
}

/** Random positions tried for each word wanted, before the whole deck is shuffled. */
const TRIES_PER_WORD = 4;
/** Bounds a run's answers when thousands of words have one meaning. */
const MOST_LOOKALIKES = 2_000;

type Ranked = StoredWord & { readonly rank: number };

/** It does not ask whether the player has the deck. */
export async function drawWords(
  manager: EntityManager,
  playerId: string,
  deckId: string,
  draw: Draw,
): Promise<Word[]> {
  const { count, seed, theme, withExamples, among, except = [] } = draw;
  const rank = seed === undefined ? sql`position` : sql`hashint4extended(position, ${seed})`;
  const select = (source: Sql): Sql<Ranked> => sql`
    SELECT ${WORD_COLUMNS}, ${rank}::float8 AS rank FROM ${source}
    WHERE ${isReadable(playerId, 'word')} AND ${hasTheme(theme)} AND ${memoryId('word')} <> ALL(${except})
      AND ${withExamples ? sql`(examples <> '[]' OR built_in_id IS NOT NULL)` : sql`true`}
    ORDER BY rank LIMIT ${count}`;
  const pick = async (condition: Sql): Promise<Word[]> => {
    const picked = sql`(SELECT * FROM words WHERE deck_id = ${deckId} AND ${condition}) AS word`;
    return (await select(picked).all(manager)).map(fromWordRow);
  };
  if (among) return pick(sql`(id = ANY(${among}) OR built_in_id = ANY(${among}))`);

  const end = await nextPosition(manager, deckId);
  const tries = count * TRIES_PER_WORD;
  if (seed !== undefined && end > tries) {
    const random = createRandom(seed);
    const positions = Array.from({ length: tries }, () => random.below(end));
    const lucky = await pick(sql`position = ANY(${positions})`);
    if (lucky.length === count) return lucky;
  }
  let best: Ranked[] = [];
  for await (const rows of scanWords(manager, [deckId], select)) {
    best = [...best, ...rows].toSorted((first, second) => first.rank - second.rank).slice(0, count);
    if (seed === undefined && best.length === count) break;
  }
  return best.map(fromWordRow);
}

/** The words of those decks that may have the spelling or a prompt of one of these. */
export async function findLookalikes(
  manager: EntityManager,
  playerId: string,
  deckIds: readonly string[],
  words: readonly Word[],
): Promise<Word[]> {
  const prompts = words.flatMap(({ meanings }) =>
    LANGUAGES.flatMap((language) => meanings[language][0] ?? []),
  );
  const spellings = words.map(({ korean }) => korean);
  const hasPrompt = LANGUAGES.map((language) => sql`meanings -> '${raw(language)}' ->> 0 = ANY(${prompts})`);
  const query = (slice: Sql): Sql<StoredWord> => sql`SELECT ${WORD_COLUMNS} FROM ${slice}
    WHERE ${isReadable(playerId, 'word')} AND (korean = ANY(${spellings}) OR ${joined(hasPrompt, ' OR ')})`;
  const found: StoredWord[] = [];
  for await (const rows of scanWords(manager, deckIds, query))
    if (found.push(...rows) >= MOST_LOOKALIKES) break;
  return found.slice(0, MOST_LOOKALIKES).map(fromWordRow);
}
