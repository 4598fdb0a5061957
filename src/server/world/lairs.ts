import type { EntityManager } from 'typeorm';
import { type Den, DENS } from '../../content/monsters/dens.ts';
import { at } from '../../rules/lists.ts';
import type { Point } from '../../rules/world/grid.ts';
import { type FoundLair, settleLairs } from '../../rules/world/lairs.ts';
import { sql } from '../database/sql.ts';
import { usableSiteIn } from './site-rows.ts';

export interface Lair extends Point {
  readonly id: string;
  readonly den: Den;
}

/** The lairs on a player's map, in the order of discovery, each with who lives there for that player. */
export async function lairsOf(manager: EntityManager, playerId: string): Promise<Lair[]> {
  const found = await sql<FoundLair & Omit<Lair, 'den'>>`
    SELECT site.*, position AS region FROM discoveries AS region,
      LATERAL (SELECT id, x, y, strength ${usableSiteIn('lair', sql`region.x, region.y`)} OFFSET 0) AS site
    WHERE player_id = ${playerId} ORDER BY position, site.x, site.y`.all(manager);
  const dens = settleLairs(found, DENS);
  return found.map(({ id, x, y }, index) => ({ id, x, y, den: at(dens, index) }));
}
