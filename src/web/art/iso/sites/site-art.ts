import type { Season } from '../../../../rules/world/seasons.ts';
import {
  BASE_SIZES,
  LANDMARK_BASE_SIZE,
  type Biome,
  type EventKind,
  type Landmark,
  type SiteType,
} from '../../../../rules/world/site.ts';
import { BARRIER } from '../buildings/fences.ts';
import { cityLayout } from './city.ts';
import { festivalLayout } from './festivals.ts';
import { earthFloor, lawnFloor, pavedFloor } from './floors.ts';
import { LABORATORY } from './laboratory.ts';
import { lairLayout, type LairLook } from './lair.ts';
import { landmarkLayout } from './landmarks.ts';
import { artOf, inOnePiece, type Layout, type Placement, type SiteArt } from './layout.ts';
import { FREE_PLOT } from './plot.ts';
import { SSIREUM_RING } from './ring.ts';
import { DOJO, SEODANG } from './schools.ts';
import { zooLayout, type ZooLook } from './zoo.ts';

export type { SiteArt };

/** What decides how a site is drawn. */
export interface SiteLook extends ZooLook, LairLook {
  readonly type: SiteType;
  /** Any whole number that stays the same for the site. */
  readonly variant: number;
  readonly landmark?: Landmark | undefined;
  readonly biome?: Biome | undefined;
  readonly population?: number | undefined;
  readonly event?: EventKind | undefined;
  /** Puts a barrier in front. */
  readonly closed?: boolean | undefined;
}

const LAYOUTS: Record<SiteType, (look: SiteLook, size: number) => Layout> = {
  zoo: (look) => zooLayout(look, look.variant),
  city: ({ biome = 'plain', population = 0, variant }) => cityLayout(biome, population, variant),
  laboratory: (_, size) => inOnePiece(size, pavedFloor(size), LABORATORY),
  dojo: (_, size) => inOnePiece(size, earthFloor(size), DOJO),
  quiz: (_, size) => inOnePiece(size, lawnFloor(size), SEODANG),
  duel: (_, size) => inOnePiece(size, earthFloor(size), SSIREUM_RING),
  lair: lairLayout,
  event: ({ event = 'lanterns' }) => festivalLayout(event),
};

export function siteArt(look: SiteLook, season: Season): SiteArt {
  const size = look.landmark ? LANDMARK_BASE_SIZE : BASE_SIZES[look.type];
  const { floor, parts } = look.landmark ? landmarkLayout(look.landmark) : LAYOUTS[look.type](look, size);
  const barrier: Placement[] = look.closed ? [[BARRIER, Math.floor(size / 2) + 0.5, size - 0.1, 0.2]] : [];
  return artOf({ floor, parts: [...parts, ...barrier] }, size, season);
}

/** A zoo's plot that nobody has taken. */
export function freePlotArt(season: Season): SiteArt {
  return artOf(FREE_PLOT, BASE_SIZES.zoo, season);
}
