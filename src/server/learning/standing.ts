// What other features may ask about a player's study. None of them reads this feature's tables.
import type { EntityManager } from 'typeorm';
import type { Work } from '../../rules/learning/lessons/standing.ts';
import { latestTrueInstant } from '../../rules/learning/memory/misdated.ts';
import type { KeyCounts } from '../../rules/learning/progress/keys.ts';
import { sql, type Sql } from '../database/sql.ts';
import { DECKS, WORDS, wordsWithMemory } from '../decks/queries.ts';
import { IS_BY_SIGHT } from './memory/memories.ts';

/** `noteRecall` alone makes a word learned. A mark does not undo it, and a spelling in several decks counts once. */
function wordsLearnedBy(player: Sql): Sql {
  return sql`(SELECT count(DISTINCT (SELECT korean FROM ${WORDS} WHERE id = word_id))::integer
    FROM word_memories WHERE player_id = ${player} AND learned)`;
}

export async function countWordsLearned(manager: EntityManager, playerId: string): Promise<number> {
  return (await sql<{ count: number }>`SELECT ${wordsLearnedBy(sql`${playerId}`)} AS count`.one(manager))
    .count;
}

/** The built-in words that the player has learned, or marked as known. */
export async function findKnownWordIds(manager: EntityManager, playerId: string): Promise<string[]> {
  const rows = await sql<{ id: string }>`
    SELECT word.id FROM ${DECKS} AS deck JOIN ${WORDS} AS word ON word.deck_id = deck.id
      JOIN word_memories ON player_id = ${playerId} AND word_id = word.id
    WHERE deck.built_in AND (learned OR state = 'known') ORDER BY 1`.all(manager);
  return rows.map(({ id }) => id);
}

/** The spellings of the built-in words that the player has met or marked as known. */
export async function findHeadwordsMet(manager: EntityManager, playerId: string): Promise<string[]> {
  const rows = await sql<{ korean: string }>`
    SELECT DISTINCT word.korean FROM ${DECKS} AS deck JOIN ${WORDS} AS word ON word.deck_id = deck.id
      JOIN word_memories ON player_id = ${playerId} AND word_id = word.id
    WHERE deck.built_in AND state IN ('learning', 'learned', 'known')`.all(manager);
  return rows.map(({ korean }) => korean);
}

/** The words that the player has recognised by ear in two reviews. */
export async function countWordsHeard(manager: EntityManager, playerId: string): Promise<number> {
  const { count } = await sql<{ count: number }>`
    SELECT count(*)::integer FROM cards
    WHERE player_id = ${playerId} AND NOT (${IS_BY_SIGHT}) AND reviews - lapses >= 2`.one(manager);
  return count;
}

export async function countLessonsFinished(manager: EntityManager, playerId: string): Promise<number> {
  const { count } = await sql<{ count: number }>`
    SELECT count(finished_at)::integer FROM lesson_progress WHERE player_id = ${playerId}`.one(manager);
  return count;
}

export interface Study {
  readonly wordsLearned: number;
  /** Of the last days with any typing, the latest first. */
  readonly typing: KeyCounts[];
  readonly lastLessonAt: Date | null;
}

/** In the order of `playerIds`. */
export function findStudies(
  manager: EntityManager,
  playerIds: readonly string[],
  { typingDays, now }: { readonly typingDays: number; readonly now: number },
): Promise<Study[]> {
  const latest = new Date(latestTrueInstant(now));
  return sql<Study>`
    SELECT ${wordsLearnedBy(sql`player.id`)} AS "wordsLearned",
      to_json(ARRAY(
        SELECT keys FROM activity_days
        WHERE player_id = player.id AND played_at <= ${latest}
          AND (keys ->> 'hits')::numeric + (keys ->> 'misses')::numeric > 0
        ORDER BY day DESC LIMIT ${typingDays}
      )) AS typing,
      (SELECT max(instant) FROM lesson_progress, unnest(ARRAY[finished_at, mastered_at]) AS instant
       WHERE player_id = player.id AND instant <= ${latest}) AS "lastLessonAt"
    FROM unnest(${playerIds}::uuid[]) WITH ORDINALITY AS player (id, rank) ORDER BY rank`.all(manager);
}

export interface LessonWork {
  readonly playerId: string;
  readonly lessonId: string;
  readonly work: Work;
  readonly isFinished: boolean;
}

/** A lesson that a player has not begun is left out. */
export function findLessonWork(
  manager: EntityManager,
  playerIds: readonly string[],
  lessonIds: readonly string[],
): Promise<LessonWork[]> {
  return sql<LessonWork>`
    SELECT player_id AS "playerId", lesson_id AS "lessonId", work, finished_at IS NOT NULL AS "isFinished"
    FROM lesson_progress WHERE player_id = ANY(${playerIds}) AND lesson_id = ANY(${lessonIds})`.all(manager);
}

/** Those of the players who have met or marked a word of the deck, in the order of their ids. */
export async function findPlayersWhoBegan(
  manager: EntityManager,
  deckId: string,
  playerIds: readonly string[],
): Promise<string[]> {
  const rows = await sql<{ id: string }>`
    SELECT player.id FROM unnest(${playerIds}::uuid[]) AS player (id) WHERE EXISTS (
      SELECT FROM word_memories AS memory, LATERAL ${wordsWithMemory(sql`memory.word_id`, [deckId])} AS word
      WHERE player_id = player.id
    ) ORDER BY 1`.all(manager);
  return rows.map(({ id }) => id);
}
