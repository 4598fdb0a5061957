import { DAY_MS, HOUR_MS } from '../time.ts';
import type { Season } from './seasons.ts';
import type { SiteType } from './site.ts';

/** Times of day are shares of a day, from midnight. */
export const DAY = {
  lengthMs: HOUR_MS,
  firstMorning: 0.28,
  sunrise: 1 / 6,
  twilight: 0.08,
} as const;

export const SEASON_MS = 7 * DAY_MS;

export const STORMS = {
  slotMs: 3 * HOUR_MS,
  /** The side, in regions, of the squares that each hold a storm or none. */
  cell: 4,
  radius: 1.8,
  perMille: { spring: 120, summer: 260, autumn: 180, winter: 160 } satisfies Record<Season, number>,
} as const;

/** A town holds one event in each period. */
export const EVENTS = { periodMs: DAY_MS, minHours: 10, maxHours: 18 } as const;

export const FOG = { firstRegions: 5, firstWords: 5, wordsPerRegion: 10 } as const;

/** The zoom from which a fully visible site shows. A visibility of 50 doubles it. */
export const SHOWN_FROM_ZOOM: Record<SiteType | 'halo' | 'decorative', number> = {
  city: 0.05,
  halo: 0.05,
  zoo: 0.15,
  event: 0.15,
  laboratory: 0.2,
  dojo: 0.2,
  quiz: 0.2,
  duel: 0.2,
  lair: 0.2,
  decorative: 0.3,
};

/**
 * The distance, in tiles, from the middle of the nearest town's region at which each strength of lair begins. Lairs
 * store their strength, so only add at the end.
 */
export const LAIR_STRENGTH_FROM = [0, 21, 33, 46] as const;

/** Ids of independent random streams drawn from the seed. Changing one changes every region that is not stored yet. */
export const STREAMS = {
  noise: 1,
  town: 2,
  spring: 3,
  riverGate: 4,
  roadGate: 5,
  layout: 6,
  storm: 7,
  event: 8,
  name: 9,
  bot: 10,
  backMountain: 11,
} as const;
