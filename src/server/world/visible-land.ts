import type { Region } from '../../api/world.ts';
import type { Point } from '../../rules/world/grid.ts';
import { queryPrepared } from '../database/prepared.ts';
import type { Viewer } from './visible-sites.ts';

/** The ground and plots of those regions that the viewer has discovered, in the order of discovery. */
export function landOf(
  { manager, playerId }: Viewer,
  regions: readonly Point[],
): Promise<Omit<Region, 'sites'>[]> {
  return queryPrepared(
    manager,
    `SELECT x, y, (SELECT ground FROM regions WHERE x = region.x AND y = region.y) AS ground,
       (SELECT coalesce(json_agg(json_build_object(
          'position', json_build_object('x', x, 'y', y), 'door', door, 'free', site_id IS NULL) ORDER BY x, y), '[]')
        FROM plots WHERE region_x = region.x AND region_y = region.y) AS plots
     FROM discoveries AS region
     WHERE player_id = $1 AND (x, y) IN (SELECT * FROM unnest($2::integer[], $3::integer[]))
     ORDER BY position`,
    [playerId, regions.map(({ x }) => x), regions.map(({ y }) => y)],
  );
}
