import { Any, type EntityManager } from 'typeorm';
import { WordRow } from './word.entity.ts';

/** In the order of `ids`, without those that are retired or do not exist. It does not ask whose they are. */
export async function findWordRows(manager: EntityManager, ids: readonly string[]): Promise<WordRow[]> {
  const rows = await manager.findBy(WordRow, { id: Any([...ids]), retired: false });
  const byId = new Map(rows.map((row) => [row.id, row]));
  return ids.flatMap((id) => byId.get(id) ?? []);
}
