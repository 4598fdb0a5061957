import { type EntityManager, MoreThan } from 'typeorm';
import type { ClassCalls } from '../../../api/class-live.ts';
import type { DuelEntry } from '../../../api/duel.ts';
import { RETURN_MS } from '../../../api/duel-socket.ts';
import { POLL_MS, PRESENCE } from '../../../rules/classes/live/tuning.ts';
import { prepared } from '../../database/prepared.ts';
import { PresenceRow } from './entities.ts';

const NOTE_DESK = `
  INSERT INTO class_desks (class_id, seen_at)
  SELECT $1, $2 WHERE NOT EXISTS (SELECT FROM class_desks WHERE class_id = $1 AND seen_at > $3)
  ON CONFLICT (class_id) DO UPDATE SET seen_at = excluded.seen_at`;

/** Outside a lesson it writes nothing, so a teacher never learns when a pupil plays at home. */
const notePupil = prepared<{ classId: string }>(
  'class-presence',
  `WITH lessons AS (
     SELECT class_id FROM class_members JOIN class_desks USING (class_id) WHERE player_id = $1 AND seen_at > $2
   ), noted AS (
     INSERT INTO class_presences (class_id, player_id, pace, language, seen_at)
     SELECT class_id, player_id, $3, $4, $5 FROM class_members AS member
     WHERE player_id = $1 AND class_id IN (SELECT class_id FROM lessons) AND NOT EXISTS (
       SELECT FROM class_presences
       WHERE class_id = member.class_id AND player_id = $1 AND pace = $3 AND language = $4 AND seen_at > $6)
     ORDER BY class_id FOR KEY SHARE
     ON CONFLICT (class_id, player_id)
     DO UPDATE SET pace = excluded.pace, language = excluded.language, seen_at = excluded.seen_at
   )
   SELECT class_id AS "classId" FROM lessons`,
);

const findCalls = prepared<Pick<ClassCalls, 'round' | 'duel'>>(
  'class-calls',
  `SELECT (
     SELECT json_build_object('id', round.id, 'classId', class_id, 'className', name)
     FROM class_rounds AS round JOIN classes ON classes.id = class_id
     WHERE class_id = ANY($2) AND ends_at > $3 AND NOT EXISTS (
       SELECT FROM class_round_entries
       WHERE round_id = round.id AND player_id = $1 AND json_array_length(tally -> 'cleared') >= length)
     ORDER BY ends_at DESC LIMIT 1
   ) AS round, (
     SELECT json_build_object('id', duel_id, 'bot', bot, 'opponent', (
       SELECT first_name FROM class_duel_seats AS other JOIN class_members USING (class_id, player_id)
       WHERE class_id = own.class_id AND duel_id = own.duel_id AND seat <> own.seat))
     FROM class_duel_seats AS own JOIN unfinished_duels USING (player_id, duel_id)
     WHERE class_id = ANY($2) AND player_id = $1 AND paired_at > $4
   ) AS duel`,
);

/** Starts a lesson, or keeps it going: its pupils' pages then ask often, and count as here. */
export async function noteTeacher(manager: EntityManager, classId: string, now: number): Promise<void> {
  await manager.query(NOTE_DESK, [classId, new Date(now), new Date(now - PRESENCE.noteDeskEveryMs)]);
}

export async function answerPupil(
  manager: EntityManager,
  playerId: string,
  { pace, language }: DuelEntry,
  now: number,
): Promise<ClassCalls> {
  const ago = (ms: number): Date => new Date(now - ms);
  const values = [playerId, ago(PRESENCE.lessonMs), pace, language, ago(0), ago(PRESENCE.notePupilEveryMs)];
  const classIds = (await notePupil(manager, values)).map(({ classId }) => classId);
  if (classIds.length === 0) return { round: null, duel: null, askAgainMs: POLL_MS.idlePupil };
  const [calls] = await findCalls(manager, [playerId, classIds, ago(0), ago(RETURN_MS)]);
  return { round: calls?.round ?? null, duel: calls?.duel ?? null, askAgainMs: POLL_MS.pupil };
}

export function findPresent(manager: EntityManager, classId: string, now: number): Promise<PresenceRow[]> {
  return manager.find(PresenceRow, {
    where: { classId, seenAt: MoreThan(new Date(now - PRESENCE.hereMs)) },
    order: { playerId: 'ASC' },
  });
}
