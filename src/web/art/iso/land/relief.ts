import type { Tile } from '../../../../rules/world/ground.ts';

/** The tile at a place of the world, or undefined under the fog. */
export type TileLookup = (x: number, y: number) => Tile | undefined;

/** How far one step of height lifts the ground, in pixels at zoom 1. */
export const STEP_LIFT = 15;

/** How far from a tile, in tiles, other tiles can change its ground or its scatter. Peaks look furthest, at what they would hide. */
export const LAND_REACH = 14;

/** How far water and sand lie below the turf, in pixels at zoom 1. */
export const BANK_HEIGHT = 6;

export function isWater(tile: Tile | undefined): boolean {
  return tile?.terrain === 'sea' || tile?.terrain === 'river';
}
