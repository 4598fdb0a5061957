import type { EntityManager } from 'typeorm';
import { prepared } from '../../database/prepared.ts';

const findBeginning = prepared(
  'find-beginning',
  `SELECT FROM lesson_progress WHERE player_id = $1 AND finished_at IS NOT NULL
  UNION ALL SELECT FROM first_visits WHERE player_id = $1 AND placed_at IS NOT NULL LIMIT 1`,
);

/** Whether the player has finished a lesson or the placement run. Once true, it stays so. */
export async function hasBegun(manager: EntityManager, playerId: string): Promise<boolean> {
  return (await findBeginning(manager, [playerId])).length > 0;
}
