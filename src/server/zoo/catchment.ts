import type { EntityManager } from 'typeorm';
import type { Point } from '../../rules/world/grid.ts';
import type { City, Road } from '../../rules/zoo/flow.ts';
import { eachOf, queryPrepared } from '../database/prepared.ts';

export interface KnownCity extends City {
  readonly name: string;
  readonly romanised: string;
  /** By the player who asks. No reply may name one that is not. */
  readonly discovered: boolean;
}

interface CityRoads extends KnownCity {
  readonly roads: readonly (Point & {
    readonly plotId: string;
    readonly distance: number;
    readonly openedAt: number;
  })[];
}

interface LinkedPlot {
  readonly region: Point;
  readonly roads: (Road & { readonly openedAt: number })[];
}

/** `OFFSET 0` keeps these index look-ups: the embedded database has no statistics to plan a join by. */
const CITIES = `
  SELECT city.id, name, romanised, (traits ->> 'population')::integer AS population, traits ->> 'biome' AS biome,
    EXISTS (SELECT FROM discoveries WHERE player_id = $1 AND x = region_x AND y = region_y OFFSET 0) AS discovered,
    (SELECT coalesce(json_agg(json_build_object('plotId', plot_id, 'distance', distance,
       'openedAt', (date_part('epoch', opened_at) * 1000)::bigint, 'x', plot.region_x, 'y', plot.region_y)), '[]')
     FROM roads, LATERAL (SELECT region_x, region_y FROM plots WHERE id = plot_id OFFSET 0) AS plot
     WHERE city_id = city.id) AS roads
  FROM (
    SELECT city_id FROM ${eachOf('$2::uuid[]')} AS plot (id),
      LATERAL (SELECT city_id FROM roads WHERE plot_id = plot.id OFFSET 0) AS road
    UNION SELECT ${eachOf('$3::uuid[]')}
  ) AS asked (id), LATERAL (SELECT * FROM sites WHERE id = asked.id OFFSET 0) AS city
  ORDER BY name`;

/** Some cities, and every plot that has a road to one of them. */
export class Catchment {
  private readonly plots = new Map<string, LinkedPlot>();

  private constructor(readonly cities: readonly CityRoads[]) {
    for (const { id: cityId, roads } of cities) {
      for (const { plotId, distance, openedAt, x, y } of roads) {
        const plot = this.plots.get(plotId) ?? { region: { x, y }, roads: [] };
        plot.roads.push({ cityId, distance, openedAt });
        this.plots.set(plotId, plot);
      }
    }
  }

  /** The cities that these plots have roads to, and any others that are asked for. One query. */
  static async of(
    manager: EntityManager,
    playerId: string,
    plotIds: readonly string[],
    cityIds: readonly string[] = [],
  ): Promise<Catchment> {
    return new Catchment(await queryPrepared<CityRoads>(manager, CITIES, [playerId, plotIds, cityIds]));
  }

  get plotIds(): string[] {
    return [...this.plots.keys()];
  }

  plot(id: string): LinkedPlot {
    const plot = this.plots.get(id);
    if (!plot) throw new Error(`The plot ${id} has no road.`);
    return plot;
  }
}
