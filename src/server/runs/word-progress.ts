import type { EntityManager } from 'typeorm';
import { isRecall } from '../../rules/typhoon/plan.ts';
import type { BlockResult } from '../../rules/typhoon/run-state.ts';
import { WordProgressRow } from './word-progress.entity.ts';

/** Words that the player has recalled without a hint, in either direction. */
export async function findKnownWordIds(manager: EntityManager, playerId: string): Promise<Set<string>> {
  const rows = await manager.find(WordProgressRow, { select: { wordId: true }, where: { playerId } });
  return new Set(rows.map(({ wordId }) => wordId));
}

export async function recordRecalls(
  manager: EntityManager,
  playerId: string,
  results: readonly BlockResult[],
  at: Date,
): Promise<void> {
  const rows = results.flatMap(({ wordId, direction, outcome, hints }) =>
    wordId !== null && isRecall(direction) && outcome === 'cleared' && hints === 0
      ? [{ playerId, wordId, direction, firstRecalledAt: at }]
      : [],
  );
  await manager.createQueryBuilder().insert().into(WordProgressRow).values(rows).orIgnore().execute();
}
