import type { EntityManager } from 'typeorm';
import type { Best } from '../../api/runs.ts';
import { queryPrepared } from '../database/prepared.ts';
import type { RunRow } from './run.entity.ts';

const RANKED_KIND = 'classic';

type Board = Pick<RunRow, 'kind' | 'mode' | 'source' | 'pace'>;

const RANKED_RUNS = `runs WHERE player_id = $1 AND kind = '${RANKED_KIND}' AND score > 0`;

export function isRanked({ kind }: Board): boolean {
  return kind === RANKED_KIND;
}

export async function findBest(
  manager: EntityManager,
  playerId: string,
  board: Board,
): Promise<number | null> {
  if (!isRanked(board)) return null;
  const { mode, source, pace } = board;
  const [best] = await queryPrepared<{ score: number | null }>(
    manager,
    `SELECT max(score) AS score FROM ${RANKED_RUNS} AND mode = $2 AND source = $3 AND pace = $4`,
    [playerId, mode, source, pace],
  );
  return best?.score ?? null;
}

export function listBests(manager: EntityManager, playerId: string): Promise<Best[]> {
  return queryPrepared(
    manager,
    `SELECT mode, source, pace, max(score) AS score FROM ${RANKED_RUNS}
     GROUP BY mode, source, pace ORDER BY mode, source, pace`,
    [playerId],
  );
}
