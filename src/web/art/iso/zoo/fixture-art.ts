import type { Season } from '../../../../rules/world/seasons.ts';
import { sizeOf, type FixtureKind } from '../../../../rules/zoo/kinds.ts';
import { AZALEA } from '../buildings/garden.ts';
import { earthFloor } from '../sites/floors.ts';
import { artOf, type SiteArt } from '../sites/layout.ts';

/** In tiles from the fixture's top corner. Animals and visitors sort among its pieces by x + y. */
export function fixtureArt(kind: FixtureKind, season: Season): SiteArt {
  const size = sizeOf(kind);
  return artOf({ floor: earthFloor(size), parts: [[AZALEA, 0.5, 0.5, 1]] }, size, season);
}
