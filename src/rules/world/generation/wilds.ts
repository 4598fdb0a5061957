import { middleOfRegion, type Point } from '../grid.ts';
import { spiralPoint } from '../spiral.ts';
import type { PlannedSite } from '../plan.ts';
import { regionKind } from '../region-kind.ts';
import { BASE_SIZES, type SiteType } from '../site.ts';
import { LAIR_STRENGTH_FROM } from '../tuning.ts';
import { centreOf, doorOf, placeBase } from './bases.ts';
import type { Gate } from './borders.ts';
import { distance, isWater, LAST, square, toWorld, type Draft } from './draft.ts';
import { plantRice } from './fields.ts';
import { paveRoads } from './paving.ts';
import { placeLandmarks, siteOn, wantedLandmarks } from './sites.ts';

/** Two rings of regions: any town beyond them is far enough for the strongest lair. */
const REGIONS_AROUND = Array.from({ length: 24 }, (_, rank) => spiralPoint(rank + 1));

function townsAround({ geography, region }: Draft): Point[] {
  return REGIONS_AROUND.map(({ x, y }) => ({ x: region.x + x, y: region.y + y }))
    .filter((other) => regionKind(geography.seed, other) === 'town')
    .map(middleOfRegion);
}

function wantedTypes({ random }: Draft): SiteType[] {
  const lairs = Array.from({ length: random.between(1, 2) }, () => 'lair' as const);
  return random.chance(400) ? [...lairs, random.pick(['dojo', 'quiz'] as const)] : lairs;
}

/** Land that no road reaches has landmarks only. Null when a road cannot be laid. */
export function settleWilds(draft: Draft, gates: readonly Gate[]): PlannedSite[] | null {
  const { random } = draft;
  const towns = townsAround(draft);
  const sites: PlannedSite[] = [];
  const doors: Point[] = [];
  for (const type of gates.length > 0 ? wantedTypes(draft) : []) {
    const wanted = { x: random.between(5, LAST - 5), y: random.between(5, LAST - 5) };
    const base = placeBase(draft, BASE_SIZES[type], (tried) =>
      square(draft, tried.corner, tried.size).some(isWater) ? Infinity : distance(centreOf(tried), wanted),
    );
    if (!base) continue;
    doors.push(doorOf(base));
    const site = siteOn(draft, base, type);
    const tilesToTown = Math.min(...towns.map((town) => distance(town, toWorld(draft, centreOf(base)))));
    // A wild lair is always stronger than a town's own, however near the town it is.
    const strength = Math.max(2, LAIR_STRENGTH_FROM.findLastIndex((tiles) => tilesToTown >= tiles) + 1);
    sites.push(type === 'lair' ? { ...site, strength } : site);
  }
  if (!paveRoads(draft, gates, doors)) return null;
  sites.push(...placeLandmarks(draft, wantedLandmarks(draft), random.between(2, 4)));
  plantRice(draft, towns.length > 0 ? random.below(3) : 0);
  return sites;
}
