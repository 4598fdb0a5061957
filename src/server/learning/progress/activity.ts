import type { EntityManager } from 'typeorm';
import type { Day } from '../../../rules/learning/memory/days.ts';
import { type KeyRecords, koreanKeysOf, recordKeys, totalOf } from '../../../rules/learning/progress/keys.ts';
import { findRows, saveRows } from '../../database/rows.ts';
import type { VerifiedPlay } from '../../runs/run-hooks.ts';
import type { GradedRun } from '../memory/grade-run.ts';
import { ActivityDayRow } from './activity-day.entity.ts';
import { KeyRecordsRow } from './key-records.entity.ts';

const IDLE = { runs: 0, playMs: 0, cleared: 0, reviews: 0, newWords: 0, keys: totalOf([]) };

export async function findActivity(
  manager: EntityManager,
  playerId: string,
  day: Day,
): Promise<ActivityDayRow> {
  const [row] = await findRows(manager, ActivityDayRow, 'player_id = $1 AND day = $2', [playerId, day]);
  return row ?? { playerId, day, ...IDLE };
}

export async function findKeyRecords(manager: EntityManager, playerId: string): Promise<KeyRecords> {
  return (await findRows(manager, KeyRecordsRow, 'player_id = $1', [playerId]))[0]?.records ?? {};
}

/** Adds a run to its day and to the player's keys. The caller holds the character's lock. */
export async function recordActivity(
  manager: EntityManager,
  { playerId, summary }: VerifiedPlay,
  day: Day,
  graded: GradedRun,
): Promise<void> {
  const before = await findActivity(manager, playerId, day);
  const keys = koreanKeysOf(summary.keys);
  const after: ActivityDayRow = {
    playerId,
    day,
    runs: before.runs + 1,
    playMs: before.playMs + summary.durationMs,
    cleared: before.cleared + summary.results.filter(({ outcome }) => outcome === 'cleared').length,
    reviews: before.reviews + graded.words.filter(({ grade }) => grade !== null).length,
    newWords: before.newWords + graded.newWords,
    keys: totalOf([before.keys, ...keys]),
  };
  await saveRows(manager, ActivityDayRow, [after]);
  if (keys.length === 0) return;
  const records = recordKeys(await findKeyRecords(manager, playerId), keys);
  await saveRows(manager, KeyRecordsRow, [{ playerId, records }]);
}
