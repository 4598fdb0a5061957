import type { EntityManager } from 'typeorm';
import type { Assignment, PupilReport } from '../../../api/classes.ts';
import { REPORT } from '../../../rules/classes/tuning.ts';
import {
  keyAccuracyOf,
  type KeyCounts,
  keysPerMinuteOf,
  totalOf,
} from '../../../rules/learning/progress/keys.ts';
import { findWork } from '../assignments.ts';

interface Row extends Pick<PupilReport, 'id' | 'firstName' | 'heroName' | 'hasPassword' | 'wordsLearned'> {
  readonly days: KeyCounts[];
  readonly lastActiveAt: Date | null;
}

const PUPILS = `
  SELECT member.player_id AS id, first_name AS "firstName",
    (SELECT name FROM players WHERE id = member.player_id) AS "heroName",
    EXISTS (SELECT FROM accounts WHERE player_id = member.player_id) AS "hasPassword",
    (SELECT count(*)::integer FROM word_memories WHERE player_id = member.player_id AND learned) AS "wordsLearned",
    to_json(ARRAY(
      SELECT keys FROM activity_days
      WHERE player_id = member.player_id AND (keys ->> 'hits')::numeric + (keys ->> 'misses')::numeric > 0
      ORDER BY day DESC LIMIT $2
    )) AS days,
    greatest(
      (SELECT max(ended_at) FROM runs WHERE player_id = member.player_id),
      (SELECT max(greatest(finished_at, mastered_at)) FROM lesson_progress WHERE player_id = member.player_id),
      (SELECT ended_at FROM duels WHERE id = (
        SELECT duel_id FROM duel_seats WHERE character_id = member.player_id ORDER BY position DESC LIMIT 1
      ))
    ) AS "lastActiveAt"
  FROM class_members AS member WHERE class_id = $1 ORDER BY joined_at, player_id`;

/** Three queries at most, whatever the size of the class. */
export async function describePupils(
  manager: EntityManager,
  classId: string,
  assignments: readonly Assignment[],
): Promise<PupilReport[]> {
  const rows = await manager.query<Row[]>(PUPILS, [classId, REPORT.typingDays]);
  const pupilIds = rows.map(({ id }) => id);
  const workOf = await findWork(manager, pupilIds, assignments);
  return rows.map(({ days, lastActiveAt, ...pupil }) => ({
    ...pupil,
    keysPerMinute: keysPerMinuteOf(totalOf(days)),
    accuracy: keyAccuracyOf(totalOf(days)),
    lastActiveAt: lastActiveAt?.toISOString() ?? null,
    work: assignments.map((assignment) => workOf(pupil.id, assignment)),
  }));
}
