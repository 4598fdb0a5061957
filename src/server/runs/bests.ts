import { MoreThan, type EntityManager, type FindOptionsWhere } from 'typeorm';
import type { Best } from '../../api/runs.ts';
import { RunRow } from './run.entity.ts';

const RANKED_KIND = 'classic';

type Board = Pick<RunRow, 'kind' | 'mode' | 'source' | 'pace'>;

function rankedRunsOf(playerId: string): FindOptionsWhere<RunRow> {
  return { playerId, kind: RANKED_KIND, score: MoreThan(0) };
}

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
  return manager.maximum(RunRow, 'score', { ...rankedRunsOf(playerId), mode, source, pace });
}

export function listBests(manager: EntityManager, playerId: string): Promise<Best[]> {
  return manager
    .createQueryBuilder(RunRow, 'run')
    .select(['mode', 'source', 'pace', 'max(score) AS score'])
    .where(rankedRunsOf(playerId))
    .groupBy('mode, source, pace')
    .orderBy('mode, source, pace')
    .getRawMany<Best>();
}
