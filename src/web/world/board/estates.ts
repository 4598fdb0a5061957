import { shownFromZoom } from '../../../rules/world/fog.ts';
import { type Point, toIso } from '../../../rules/world/grid.ts';
import type { Season } from '../../../rules/world/seasons.ts';
import { BASE_SIZES, LANDMARK_BASE_SIZE } from '../../../rules/world/site.ts';
import { createRandom } from '../../../rules/random.ts';
import { freePlotArt, siteArt, type SiteArt } from '../../art/iso/sites/site-art.ts';
import { around, aroundPoints, type Box, boxAt, cornersOf } from '../../iso/box.ts';
import { type Pickable, type Prop, propOf } from '../../iso/props.ts';
import type { HeldRegion } from './atlas.ts';
import type { BoardSite } from './board.ts';

const VARIANTS = 1000;

/** A site or a free plot, as it is drawn in one season. */
export interface Estate extends Pickable {
  readonly site: BoardSite | undefined;
  readonly floor: Prop;
  /** Around its base and its props, in the scene's pixels. */
  readonly body: Box;
  readonly shownFromZoom: number;
}

export function baseOf({ position, landmark, type }: Pick<BoardSite, 'position' | 'landmark' | 'type'>): Box {
  const side = landmark ? LANDMARK_BASE_SIZE : BASE_SIZES[type];
  return boxAt(position, { width: side, height: side });
}

function settle({ floor, pieces }: SiteArt, position: Point, site?: BoardSite): Estate {
  const base = baseOf(site ?? { type: 'zoo', position });
  const props = pieces.map((piece) => propOf(piece, position));
  return {
    site,
    base,
    props,
    floor: propOf(floor, position),
    body: around([aroundPoints(cornersOf(base).map(toIso)), ...props.map(({ body }) => body)]),
    shownFromZoom: site ? shownFromZoom(site) : 0,
  };
}

function artOf(site: BoardSite, season: Season): SiteArt {
  const variant = createRandom(site.position.x, site.position.y).below(VARIANTS);
  return siteArt({ ...site, variant }, season);
}

/** Lays out a region's sites and free plots. It yields after each, since a new drawing takes time to measure. */
export function* surveyEstates({ sites, plots }: HeldRegion, season: Season): Generator<void, Estate[]> {
  const estates: Estate[] = [];
  for (const site of sites) yield void estates.push(settle(artOf(site, season), site.position, site));
  for (const { position, free } of plots) if (free) estates.push(settle(freePlotArt(season), position));
  return estates;
}
