import type { EntityManager } from 'typeorm';
import { ROADS } from '../../../rules/zoo/tuning.ts';
import { queryPrepared } from '../../database/prepared.ts';

/** Those of these zoos that have a farm town within reach by road. */
export async function zoosNearFarms(manager: EntityManager, siteIds: string[]): Promise<Set<string>> {
  const rows = await queryPrepared<{ id: string }>(
    manager,
    `SELECT site_id AS id FROM plots AS plot WHERE site_id = ANY($1) AND EXISTS (
       SELECT FROM roads WHERE plot_id = plot.id AND distance <= $2
         AND (SELECT traits ->> 'biome' FROM sites WHERE id = city_id) = 'farm' OFFSET 0)`,
    [siteIds, ROADS.reach],
  );
  return new Set(rows.map(({ id }) => id));
}
