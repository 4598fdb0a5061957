// What other features may ask of this feature's tables.
import type { EntityManager } from 'typeorm';
import type { MonsterKey } from '../../rules/combat/monster.ts';
import { sql } from '../database/sql.ts';
import type { EncounterRow } from './encounter.entity.ts';

/** The typed battles won against each monster that the player has met. */
export async function findWins(manager: EntityManager, playerId: string): Promise<Map<MonsterKey, number>> {
  const rows = await sql<Omit<EncounterRow, 'characterId'>>`
    SELECT monster_key AS "monsterKey", wins FROM encounters WHERE character_id = ${playerId}`.all(manager);
  return new Map(rows.map(({ monsterKey, wins }) => [monsterKey, wins]));
}
