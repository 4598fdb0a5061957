// What other features may ask of this feature's tables.
import type { EntityManager } from 'typeorm';
import { sql, type Sql } from '../database/sql.ts';

/** Locks the characters that still exist, and returns their ids. Locking in order prevents deadlocks. */
export async function lockCharacters(manager: EntityManager, ids: readonly string[]): Promise<Set<string>> {
  const rows = await sql<{ id: string }>`
    SELECT id FROM characters WHERE id = ANY(${ids}) ORDER BY id FOR UPDATE`.all(manager);
  return new Set(rows.map(({ id }) => id));
}

export async function lockAllCharacters(manager: EntityManager): Promise<void> {
  await sql`SELECT FROM characters ORDER BY id FOR UPDATE`.run(manager);
}

/** Null for a player with no character, which only happens during a deletion. */
export function heroLevelOf(playerId: Sql): Sql {
  return sql`(SELECT hero.level FROM characters AS hero WHERE hero.id = ${playerId})`;
}

/** Those of these keys under which the character has a ledger entry. */
export async function findLedgerKeys(
  manager: EntityManager,
  id: string,
  keys: readonly string[],
): Promise<Set<string>> {
  const rows = await sql<{ key: string }>`
    SELECT source_key AS key FROM ledger_entries WHERE character_id = ${id} AND source_key = ANY(${keys})`.all(
    manager,
  );
  return new Set(rows.map(({ key }) => key));
}

export async function storeWornGear(
  manager: EntityManager,
  id: string,
  gear: readonly string[],
): Promise<void> {
  await sql`UPDATE characters SET gear = ${JSON.stringify(gear)} WHERE id = ${id}`.run(manager);
}
