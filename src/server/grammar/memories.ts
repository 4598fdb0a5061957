import type { EntityManager } from 'typeorm';
import { GRAMMAR_POINTS } from '../../content/grammar/index.ts';
import { type PointMemory, redatePoint } from '../../rules/grammar/schedule.ts';
import { dayOf } from '../../rules/learning/memory/days.ts';
import type { Present } from '../../rules/learning/memory/misdated.ts';
import { sql } from '../database/sql.ts';
import { findSettings } from '../learning/memory/settings.ts';
import type { PointMemoryRow } from './entities.ts';

const POINT_IDS = new Set(GRAMMAR_POINTS.map(({ id }) => id));

/** Where a player stands on the course at one instant. */
export interface Study extends Present {
  readonly timeZone: string | null;
  readonly memories: ReadonlyMap<string, PointMemory>;
}

export async function findStudy(manager: EntityManager, playerId: string, now: number): Promise<Study> {
  const { timeZone } = await findSettings(manager, playerId);
  const present = { now, today: dayOf(now, timeZone) };
  const rows = await sql<Omit<PointMemoryRow, 'playerId'>>`
    SELECT point_id AS "pointId", memory FROM grammar_memories WHERE player_id = ${playerId} ORDER BY point_id`.all(
    manager,
  );
  const current = rows.filter(({ pointId }) => POINT_IDS.has(pointId));
  const memories = new Map(current.map(({ pointId, memory }) => [pointId, redatePoint(memory, present)]));
  return { ...present, timeZone, memories };
}

/** The caller holds the character's lock. */
export async function saveMemory(
  manager: EntityManager,
  playerId: string,
  pointId: string,
  memory: PointMemory,
): Promise<void> {
  await sql`
    INSERT INTO grammar_memories (player_id, point_id, memory) VALUES (${playerId}, ${pointId}, ${JSON.stringify(memory)})
    ON CONFLICT (player_id, point_id) DO UPDATE SET memory = excluded.memory`.run(manager);
}
