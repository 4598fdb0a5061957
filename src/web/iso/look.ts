import { fromIso, keyOf, type Point, regionOf } from '../../rules/world/grid.ts';
import type { Season } from '../../rules/world/seasons.ts';
import type { Look } from './backdrop.ts';
import { type Light, lightAt } from './light.ts';

/** Windows are lit under a storm, even by day. */
const STORM_LAMPS = 0.75;

export interface Weather {
  readonly season: Season;
  /** How far the day has gone, from 0 to 1, as the world's calendar counts it. */
  readonly dayPhase: number;
  /** The regions under a storm. */
  readonly storms: readonly Point[];
}

export interface SceneLook extends Look {
  readonly zoom: number;
  readonly season: Season;
  readonly light: Light;
  /** By the keys of their regions. */
  readonly storms: ReadonlySet<string>;
}

export function lookOf({ season, dayPhase, storms }: Weather, zoom: number, ratio: number): SceneLook {
  const light = lightAt(dayPhase);
  const stormy = storms.map(keyOf);
  const key = [zoom, ratio, season, light.tint, ...stormy].join('|');
  return { key, scale: zoom * ratio, zoom, season, light, storms: new Set(stormy) };
}

export function isStormy({ storms }: SceneLook, place: Point): boolean {
  return storms.size > 0 && storms.has(keyOf(regionOf(fromIso(place))));
}

export function tintAt(look: SceneLook, place: Point): string {
  return isStormy(look, place) ? look.light.stormTint : look.light.tint;
}

export function lampsAt(look: SceneLook, place: Point): number {
  return Math.max(look.light.lamps, isStormy(look, place) ? STORM_LAMPS : 0);
}
