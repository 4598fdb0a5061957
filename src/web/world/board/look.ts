import { fromIso, keyOf, type Point, regionOf } from '../../../rules/world/grid.ts';
import type { Season } from '../../../rules/world/seasons.ts';
import type { Look } from '../../iso/backdrop.ts';
import { type Light, lightAt } from '../../iso/light.ts';
import type { BoardWeather } from './board.ts';

/** Windows are lit under a storm, even by day. */
const STORM_LAMPS = 0.75;

export interface MapLook extends Look {
  readonly zoom: number;
  readonly season: Season;
  readonly light: Light;
  /** By the keys of their regions. */
  readonly storms: ReadonlySet<string>;
}

export function lookOf({ season, dayPhase, storms }: BoardWeather, zoom: number, ratio: number): MapLook {
  const light = lightAt(dayPhase);
  const stormy = storms.map(keyOf);
  const key = [zoom, ratio, season, light.tint, ...stormy].join('|');
  return { key, scale: zoom * ratio, zoom, season, light, storms: new Set(stormy) };
}

export function isStormy({ storms }: MapLook, place: Point): boolean {
  return storms.size > 0 && storms.has(keyOf(regionOf(fromIso(place))));
}

export function tintAt(look: MapLook, place: Point): string {
  return isStormy(look, place) ? look.light.stormTint : look.light.tint;
}

export function lampsAt(look: MapLook, place: Point): number {
  return Math.max(look.light.lamps, isStormy(look, place) ? STORM_LAMPS : 0);
}
