import type { EntityManager } from 'typeorm';
import { findRows } from '../database/rows.ts';
import { WordRow } from './word.entity.ts';

/** In the order of `ids`, without those that are retired or do not exist. It does not ask whose they are. */
export async function findWordRows(manager: EntityManager, ids: readonly string[]): Promise<WordRow[]> {
  const rows = await findRows(manager, WordRow, 'id = ANY($1) AND NOT retired', [ids]);
  const byId = new Map(rows.map((row) => [row.id, row]));
  return ids.flatMap((id) => byId.get(id) ?? []);
}
