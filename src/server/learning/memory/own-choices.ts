import type { EntityManager } from 'typeorm';
import { MARKS, type Mark } from '../../../rules/learning/memory/terms.ts';
import { withSynonyms } from '../../../rules/learning/memory/synonyms.ts';
import { answerLanguageOf, hidesAnswer, isSpoken } from '../../../rules/modes/modes.ts';
import { type Item, memoryIdOfItem, type RunPlan } from '../../../rules/runs/plan.ts';
import { sql } from '../../database/sql.ts';
import type { WordMarks } from '../../runs/run-hooks.ts';
import type { WordMemoryRow } from './word-memory.entity.ts';

export async function findMarks(manager: EntityManager, playerId: string): Promise<WordMarks> {
  const rows = await sql<Pick<WordMemoryRow, 'wordId' | 'state'>>`
    SELECT word_id AS "wordId", state FROM word_memories
    WHERE player_id = ${playerId} AND state = ANY(${MARKS})`.all(manager);
  const marked = (mark: Mark): string[] =>
    rows.filter(({ state }) => state === mark).map(({ wordId }) => wordId);
  return { known: marked('known'), suspended: marked('suspended') };
}

/** Makes the items of a plan accept the player's own synonyms. A synonym is no spelling of a sound. */
export async function synonymEditOf(
  manager: EntityManager,
  playerId: string,
  plan: RunPlan,
): Promise<(item: Item) => Item> {
  const wordIds = plan.items.flatMap((item) => memoryIdOfItem(item) ?? []);
  const rows = await sql<Pick<WordMemoryRow, 'wordId' | 'synonyms'>>`
    SELECT word_id AS "wordId", synonyms FROM word_memories
    WHERE player_id = ${playerId} AND word_id = ANY(${wordIds}) AND synonyms <> '[]'`.all(manager);
  const synonyms = new Map(rows.map((row) => [row.wordId, row.synonyms]));
  return (item) => {
    const { mode = plan.mode } = item;
    if (isSpoken(mode) || !hidesAnswer(mode)) return item;
    return withSynonyms(
      item,
      synonyms.get(memoryIdOfItem(item) ?? '') ?? [],
      answerLanguageOf({ ...plan, mode }),
    );
  };
}
