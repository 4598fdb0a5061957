import type { Point, Rectangle } from '../world/grid.ts';
import { LISTINGS } from './catalogue.ts';
import { groundsSize, LAWN_PITCH, LAWN_SIZE, tilesOf } from './grounds.ts';
import { isFacility, isHabitat, sizeOf, type FixtureKind } from './kinds.ts';
import { levelOf } from './levels.ts';

/** A fixture on the grounds. Its position is its base's tile of least x and y. */
export interface Placed extends Point {
  readonly kind: FixtureKind;
}

/** A new zoo's free enclosure, and a little greenery. */
export const STARTING_LAYOUT: readonly Placed[] = [
  { kind: 'meadow', x: 7, y: 2 },
  { kind: 'flowerBed', x: 5, y: 11 },
  { kind: 'flowerBed', x: 7, y: 11 },
];

export function tilesUnder({ kind, x, y }: Placed): Point[] {
  const size = sizeOf(kind);
  return Array.from({ length: size * size }, (_, index) => ({
    x: x + (index % size),
    y: y + Math.floor(index / size),
  }));
}

function baseOf({ kind, x, y }: Placed): Rectangle {
  const reach = sizeOf(kind) - 1;
  return { x0: x, y0: y, x1: x + reach, y1: y + reach };
}

export type PlacementRefusal = 'outside' | 'on_path' | 'taken';

function refusalOf(level: number, taken: readonly Rectangle[], fixture: Placed): PlacementRefusal | null {
  const { x0, y0, x1, y1 } = baseOf(fixture);
  const isWhole = Number.isInteger(x0) && Number.isInteger(y0);
  if (!isWhole || Math.min(x0, y0) < 0 || Math.max(x1, y1) >= groundsSize(level)) return 'outside';
  if (Math.max(x0 % LAWN_PITCH, y0 % LAWN_PITCH) + sizeOf(fixture.kind) > LAWN_SIZE) return 'on_path';
  return taken.some((base) => x0 <= base.x1 && base.x0 <= x1 && y0 <= base.y1 && base.y0 <= y1)
    ? 'taken'
    : null;
}

/** Why a fixture may not stand there. For a move, leave it out of `others`. */
export function placementRefusal(
  level: number,
  others: readonly Placed[],
  fixture: Placed,
): PlacementRefusal | null {
  return refusalOf(level, others.map(baseOf), fixture);
}

/** Every position where one of this kind may stand, row by row. */
export function freeSpots(level: number, others: readonly Placed[], kind: FixtureKind): Point[] {
  const taken = others.map(baseOf);
  return tilesOf(level).filter(({ x, y }) => refusalOf(level, taken, { kind, x, y }) === null);
}

export type PurchaseRefusal = 'needs_level' | 'already_built' | 'enclosure_limit' | 'decoration_limit';

/** Why a zoo may not buy one more of this kind, gold and position aside. */
export function purchaseRefusal(
  level: number,
  owned: readonly Pick<Placed, 'kind'>[],
  kind: FixtureKind,
): PurchaseRefusal | null {
  if (LISTINGS[kind].level > level) return 'needs_level';
  const kinds = owned.map((fixture) => fixture.kind);
  if (isFacility(kind)) return kinds.includes(kind) ? 'already_built' : null;
  const { enclosures, decorations } = levelOf(level);
  if (isHabitat(kind)) return kinds.filter(isHabitat).length < enclosures ? null : 'enclosure_limit';
  const placed = kinds.filter((other) => !isHabitat(other) && !isFacility(other));
  return placed.length < decorations ? null : 'decoration_limit';
}
