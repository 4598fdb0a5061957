import type { EntityManager } from 'typeorm';
import type { ClassSummary } from '../../api/classes.ts';
import { noSuchClass } from './rosters.ts';

/** Those taught, then those attended, each oldest first. */
export function listClasses(manager: EntityManager, playerId: string): Promise<ClassSummary[]> {
  return manager.query<ClassSummary[]>(
    `SELECT id, name, CASE WHEN teacher_id = $1 THEN 'teacher' ELSE 'pupil' END AS role,
       (SELECT count(*)::integer FROM class_members WHERE class_id = id) AS "pupilCount",
       CASE WHEN teacher_id = $1 THEN code END AS code
     FROM classes WHERE id = ANY(ARRAY(
       SELECT id FROM classes WHERE teacher_id = $1 UNION ALL SELECT class_id FROM class_members WHERE player_id = $1
     )) ORDER BY teacher_id <> $1, created_at, name, id`,
    [playerId],
  );
}

export async function summaryOf(
  manager: EntityManager,
  playerId: string,
  classId: string,
): Promise<ClassSummary> {
  const summary = (await listClasses(manager, playerId)).find(({ id }) => id === classId);
  if (!summary) throw noSuchClass(classId);
  return summary;
}
