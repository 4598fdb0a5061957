import type { Point } from '../world/grid.ts';
import { LISTINGS } from './catalogue.ts';
import { groundsSize, isPath, tilesOf } from './grounds.ts';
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

function overlap(first: Placed, second: Placed): boolean {
  return (['x', 'y'] as const).every(
    (axis) =>
      first[axis] < second[axis] + sizeOf(second.kind) && second[axis] < first[axis] + sizeOf(first.kind),
  );
}

export type PlacementRefusal = 'outside' | 'on_path' | 'taken';

/** Why a fixture may not stand there. For a move, leave it out of `others`. */
export function placementRefusal(
  level: number,
  others: readonly Placed[],
  fixture: Placed,
): PlacementRefusal | null {
  const last = groundsSize(level) - sizeOf(fixture.kind);
  if (![fixture.x, fixture.y].every((line) => Number.isInteger(line) && line >= 0 && line <= last))
    return 'outside';
  if (tilesUnder(fixture).some(isPath)) return 'on_path';
  return others.some((other) => overlap(other, fixture)) ? 'taken' : null;
}

/** Every position where one of this kind may stand, row by row. */
export function freeSpots(level: number, others: readonly Placed[], kind: FixtureKind): Point[] {
  return tilesOf(level).filter((tile) => placementRefusal(level, others, { kind, ...tile }) === null);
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
