import type { Season } from '../../../../rules/world/seasons.ts';
import {
  BASE_SIZES,
  LANDMARK_BASE_SIZE,
  type Biome,
  type EventKind,
  type Landmark,
  type SiteType,
} from '../../../../rules/world/site.ts';
import { oklch } from '../kit/colour.ts';
import type { Drawing, Piece } from '../kit/drawing.ts';
import { drawRoof } from '../kit/roof.ts';

export type ZooOwner = 'own' | 'player' | 'bot';

/** What decides how a site is drawn. */
export interface SiteLook {
  readonly type: SiteType;
  /** Any whole number that stays the same for the site. */
  readonly variant: number;
  readonly landmark?: Landmark | undefined;
  readonly biome?: Biome | undefined;
  readonly population?: number | undefined;
  readonly event?: EventKind | undefined;
  /** A lair's, from 0 for a pond's grotto to 3 for a fiery cave. */
  readonly strength?: number | undefined;
  readonly owner?: ZooOwner | undefined;
  /** Puts a barrier in front. */
  readonly closed?: boolean | undefined;
}

export interface SiteArt {
  /** Flat, under everything that stands or walks. */
  readonly floor: Piece;
  /** From back to front. */
  readonly pieces: readonly Piece[];
}

const HUT: Drawing = {
  id: 'hut',
  draw(pen) {
    pen.box([0, 0, 0], [1.3, 1, 0.7], oklch(0.93, 0.03, 85));
    drawRoof(pen.moved(0, 0, 0.75), {
      length: 1.9,
      width: 1.6,
      rise: 0.6,
      gabled: true,
      tiles: oklch(0.5, 0.06, 260),
      eaves: oklch(0.6, 0.12, 175),
    });
  },
};

export function siteArt(look: SiteLook, season: Season): SiteArt {
  const size = look.landmark ? LANDMARK_BASE_SIZE : BASE_SIZES[look.type];
  const middle = { x: size / 2, y: size / 2, size };
  const floor: Drawing = {
    id: `floor-${season}`,
    draw: (pen) => pen.disc([0, 0, 0], 1, oklch(0.88, 0.06, 85)),
  };
  return { floor: { drawing: floor, ...middle }, pieces: [{ drawing: HUT, ...middle }] };
}

/** A zoo's plot that nobody has taken. */
export function freePlotArt(season: Season): SiteArt {
  return { ...siteArt({ type: 'zoo', variant: 0 }, season), pieces: [] };
}
