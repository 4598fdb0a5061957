import { createRandom } from '../../../rules/random.ts';
import { roadPath } from '../../../rules/world/roads.ts';
import { ROADS } from '../../../rules/zoo/tuning.ts';
import type { Atlas } from './atlas.ts';
import type { BoardSite, BoardVisit } from './board.ts';
import { crossroadsOf, type Walker, walkerOn } from './crowds.ts';
import { ZOOS } from './tuning.ts';

/** The walkers from a city to a zoo, in through its gate and back. None until the atlas holds the whole way. */
function walkersOf(zoo: BoardSite, { cityId, walkers }: BoardVisit, atlas: Atlas): Walker[] {
  const city = atlas.regions.flatMap(({ sites }) => sites).find(({ id }) => id === cityId);
  if (!city) return [];
  const road = roadPath(
    (near) => atlas.regionAt(near)?.ground,
    crossroadsOf(city),
    zoo.door,
    ROADS.haloReach,
  );
  if (!road) return [];
  const path = [...road, { x: zoo.door.x, y: zoo.door.y - 1 }];
  // Each has a stream of its own, so that nobody leaps when the flow changes.
  return Array.from({ length: walkers }, (_, index) =>
    walkerOn(
      path,
      'person',
      city.biome ?? 'plain',
      createRandom(index, zoo.door.x, zoo.door.y, city.door.x, city.door.y),
    ),
  );
}

interface Party {
  readonly walkers: readonly Walker[];
  /** The atlas's, when the way was sought. */
  readonly edition: number;
}

/** Those who are on their way between the cities and the zoos. */
export class Visits {
  private readonly parties = new WeakMap<BoardVisit, Party>();

  /** Seeks at most `searches` new ways, since each takes time. */
  walkers(atlas: Atlas, searches: number = ZOOS.searchesAtOnce): Walker[] {
    let left = searches;
    const partyOf = (zoo: BoardSite, visit: BoardVisit): readonly Walker[] => {
      const known = this.parties.get(visit);
      if (known && (known.walkers.length > 0 || known.edition === atlas.edition)) return known.walkers;
      if (left-- <= 0) return [];
      const walkers = walkersOf(zoo, visit, atlas);
      this.parties.set(visit, { walkers, edition: atlas.edition });
      return walkers;
    };
    return atlas.regions
      .flatMap(({ sites }) => sites)
      .flatMap((site) => site.visits?.flatMap((visit) => partyOf(site, visit)) ?? []);
  }
}
