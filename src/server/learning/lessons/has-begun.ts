import { type EntityManager, IsNull, Not } from 'typeorm';
import { FirstVisitRow } from './first-visit.entity.ts';
import { LessonProgressRow } from './lesson-progress.entity.ts';

/** Whether the player has finished a lesson or the placement run. Once true, it stays so. */
export async function hasBegun(manager: EntityManager, playerId: string): Promise<boolean> {
  return (
    (await manager.existsBy(LessonProgressRow, { playerId, finishedAt: Not(IsNull()) })) ||
    manager.existsBy(FirstVisitRow, { playerId, placedAt: Not(IsNull()) })
  );
}
