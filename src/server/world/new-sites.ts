import { randomUUID } from 'node:crypto';
import type { PlaceName } from '../../content/places/index.ts';
import { BUILT_IN_DECKS } from '../../content/words/index.ts';
import { at } from '../../rules/lists.ts';
import { regionOf, type Point } from '../../rules/world/grid.ts';
import type { PlannedSite, RegionKind } from '../../rules/world/plan.ts';
import { BASE_SIZES, LANDMARK_BASE_SIZE, type SiteType } from '../../rules/world/site.ts';
import type { SiteRow } from './entities/site.entity.ts';
import { searchTextOf } from './search-text.ts';
import { TOWN_THEMES } from './tuning.ts';

/** Anyone may come upon a site, so its words are a beginner's. */
const THEMES = BUILT_IN_DECKS.filter(({ words }) => words.some(({ level }) => level === 'beginner'));

export function themeOf(themeNumber: number, kind: RegionKind): string {
  return at(THEMES, themeNumber % (kind === 'town' ? TOWN_THEMES : THEMES.length)).id;
}

export function newSite(
  type: SiteType,
  { hangul, romanised }: PlaceName,
  { position, door }: { readonly position: Point; readonly door: Point | null },
): SiteRow {
  const region = regionOf(position);
  return {
    id: randomUUID(),
    type,
    name: hangul,
    romanised,
    searchText: searchTextOf(hangul, romanised),
    regionX: region.x,
    regionY: region.y,
    x: position.x,
    y: position.y,
    size: BASE_SIZES[type],
    door,
    visibility: 100,
    interactive: true,
    popularity: 0,
    danger: 0,
    traits: {},
    strength: null,
    ownerId: null,
    opensAt: null,
    endsAt: null,
    closedUntil: null,
  };
}

export function plannedSite(planned: PlannedSite, name: PlaceName, kind: RegionKind): SiteRow {
  const { type, landmark, interactive, population, biome, strength, themeNumber } = planned;
  return {
    ...newSite(type, name, planned),
    ...(landmark && { size: LANDMARK_BASE_SIZE }),
    interactive,
    strength,
    traits: {
      landmark: landmark ?? undefined,
      population: population ?? undefined,
      biome: biome ?? undefined,
      theme: themeNumber === null ? undefined : themeOf(themeNumber, kind),
    },
  };
}
