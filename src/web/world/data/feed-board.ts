import type { Region, Site } from '../../../api/world.ts';
import { MONSTERS_BY_KEY } from '../../../content/monsters/index.ts';
import { keyOf, regionOf } from '../../../rules/world/grid.ts';
import type { BoardSite } from '../board/types.ts';
import type { Board } from '../board/board.ts';
import { KEPT_REGIONS } from '../tuning.ts';
import type { RegionFeed } from './region-feed.ts';
import { zooOnMap } from './zoo-on-map.ts';

/** Keeps only what is drawn, so that a change of statistics does not repaint the region. */
function toBoardSite(site: Site): BoardSite {
  const { id, type, position, visibility, interactive, romanised, landmark, biome, population } = site;
  const { name, door, owner, strength, den, monsters, unavailable, event } = site;
  return {
    ...{ id, type, position, visibility, interactive, romanised, landmark, biome, population },
    ...zooOnMap(site),
    door: door ?? position,
    hangeul: name,
    owner: owner?.kind,
    strength,
    land: den?.land,
    title: den?.names,
    boss: monsters?.some((key) => MONSTERS_BY_KEY[key].boss),
    closed: unavailable !== null,
    event: event?.kind,
  };
}

/** Gives the board the regions that it wants, keeps them fresh, and drops those left far behind. */
export function feedBoard(board: Board, feed: RegionFeed): () => void {
  const wanted = new Set<string>();
  const given = new WeakSet<Region>();

  function deliver(): void {
    const held = new Set(board.loadedRegions().map(keyOf));
    for (const [key, region] of feed.get().regions) {
      const isDue = wanted.delete(key) || (held.has(key) && !given.has(region));
      if (!isDue) continue;
      given.add(region);
      board.setRegion(region, region.sites.map(toBoardSite));
    }
  }

  const stops = [
    feed.subscribe(deliver),
    board.on('REGIONS_WANTED', ({ regions }) => {
      wanted.clear();
      for (const region of regions) wanted.add(keyOf(region));
      feed.load(regions);
      deliver();
    }),
    board.on('VIEW_CHANGED', ({ view, settled }) => {
      if (!settled) return;
      const middle = regionOf(view);
      const used = new Set([...wanted, ...board.loadedRegions().map(keyOf)]);
      feed.keepOnly(
        ({ x, y }) =>
          used.has(keyOf({ x, y })) ||
          Math.max(Math.abs(x - middle.x), Math.abs(y - middle.y)) <= KEPT_REGIONS,
      );
    }),
  ];
  return () => stops.forEach((stop) => stop());
}
