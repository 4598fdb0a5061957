import { createRandom, type Random } from '../../rules/random.ts';
import type { Point } from '../../rules/world/grid.ts';
import { type Box, cellsIn, shifted } from './box.ts';

/** An endless scatter, one to a square cell, that slides across the scene. It needs no memory. */
export interface Lattice {
  readonly seed: number;
  readonly spacing: number;
  /** In the scene's pixels a second. */
  readonly wind?: Point;
}

export interface Mote {
  readonly place: Point;
  /** The same stream on every frame. */
  readonly random: Random;
}

export function motesIn(
  area: Box,
  { seed, spacing, wind = { x: 0, y: 0 } }: Lattice,
  seconds: number,
): Mote[] {
  const drift = { x: wind.x * seconds, y: wind.y * seconds };
  return cellsIn(shifted(area, { x: -drift.x, y: -drift.y }), spacing).map(({ x, y }) => {
    const random = createRandom(seed, x, y);
    const place = { x: (x + share(random)) * spacing + drift.x, y: (y + share(random)) * spacing + drift.y };
    return { place, random };
  });
}

/** From 0 up to 1. */
export function share(random: Random): number {
  return random.below(1000) / 1000;
}
