import { CHECKS } from '../../../rules/learning/memory/tuning.ts';
import { sql, type Sql } from '../../database/sql.ts';
import { isReadable, memoryId, WORDS } from '../../decks/queries.ts';
import type { Learner } from '../learners.ts';
import { IS_TAKEN } from '../memory/memories.ts';

/** In SQL, an array of the ids that a deck's words are remembered under, in teaching order. */
export function memoryIdsOfDeck(playerId: string, deckId: string): Sql {
  return sql`ARRAY(SELECT ${memoryId('word')} FROM ${WORDS} AS word
    WHERE deck_id = ${deckId} AND ${isReadable(playerId, 'word')} GROUP BY 1 ORDER BY min(position))`;
}

function takenIn(playerId: string, deckId: string | undefined): Sql {
  const inDeck = deckId === undefined ? sql`` : sql`AND word_id = ANY(${memoryIdsOfDeck(playerId, deckId)})`;
  return sql`player_id = ${playerId} AND ${IS_TAKEN} ${inDeck}`;
}

export async function countTaken({ manager, id }: Learner, deckId?: string): Promise<number> {
  const { count } = await sql<{ count: number }>`
    SELECT count(*)::integer FROM word_memories WHERE ${takenIn(id, deckId)}`.one(manager);
  return count;
}

/** Those of the words that are new. The last, which are the least sure, are checked first. */
export async function takeAsKnown({ manager, id, today }: Learner, memoryIds: Sql): Promise<void> {
  await sql`
    INSERT INTO word_memories (player_id, word_id, state, synonyms, learned, check_day)
    SELECT ${id}::uuid, word.id, 'known', '[]', false,
      ${today + CHECKS.firstDays}::integer + (row_number() OVER (ORDER BY rank DESC) - 1) / ${CHECKS.wordsPerDay}::integer
    FROM unnest(${memoryIds}) WITH ORDINALITY AS word (id, rank)
    WHERE coalesce((SELECT state FROM word_memories WHERE player_id = ${id} AND word_id = word.id), 'new') = 'new'
    ON CONFLICT (player_id, word_id) DO UPDATE SET state = excluded.state, check_day = excluded.check_day`.run(
    manager,
  );
}

export async function releaseTaken({ manager, id }: Learner, deckId?: string): Promise<void> {
  await sql`UPDATE word_memories SET state = 'new', check_day = NULL WHERE ${takenIn(id, deckId)}`.run(
    manager,
  );
}
