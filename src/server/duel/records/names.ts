import { type EntityManager, In } from 'typeorm';
import { PlayerRow } from '../../players/player.entity.ts';

/** Records hold ids, so that they follow a change of name and forget a deleted player. */
export async function findNames(
  manager: EntityManager,
  ids: readonly string[],
): Promise<Map<string, string>> {
  const players = await manager.findBy(PlayerRow, { id: In([...ids]) });
  return new Map(players.map(({ id, name }) => [id, name]));
}
