import { REGION_SIZE, type Point } from '../grid.ts';
import type { Terrain } from '../ground.ts';
import { blot, cellAt, distance, isWater, LAST, square, toWorld, type Cell, type Draft } from './draft.ts';
import type { Geography } from './geography.ts';
import { LAND } from './tuning.ts';

function terrainAt(geography: Geography, x: number, y: number, relief: number): Terrain {
  const altitude = geography.altitude(x, y);
  if (altitude < 0) return 'sea';
  if (altitude < LAND.beach * (1 + 0.6 * geography.grain(x, y))) return 'sand';
  if (relief >= LAND.mountainFrom) return 'mountain';
  if (relief < 0.6 && geography.damp(x, y) > LAND.marshFrom) return 'marsh';
  // Trees climb the foothills.
  return geography.woods(x, y) + Math.max(0, relief) * 0.2 > LAND.forestFrom ? 'forest' : 'meadow';
}

export function naturalCells(geography: Geography, region: Point): Cell[] {
  return Array.from({ length: REGION_SIZE ** 2 }, (_, index) => {
    const [x, y] = [index % REGION_SIZE, Math.floor(index / REGION_SIZE)];
    const [worldX, worldY] = [region.x * REGION_SIZE + x, region.y * REGION_SIZE + y];
    const relief = geography.relief(worldX, worldY);
    const terrain = terrainAt(geography, worldX, worldY, relief);
    const height = Math.min(LAND.maxHeight, Math.max(0, Math.floor(relief)));
    return { x, y, terrain, height, use: 'wild', reserved: false, hidden: false };
  });
}

/** Along the two sides that are at the top of the screen. */
const BACK_MOUNTAINS = [
  { x: 5, y: 5 },
  { x: 4, y: 9 },
  { x: 9, y: 4 },
  { x: 4, y: 15 },
  { x: 15, y: 4 },
  { x: 4, y: 24 },
  { x: 24, y: 4 },
];

/** A Korean town likes a mountain at its back and water before it. There, the mountain hides nothing either. */
export function raiseBackMountain(draft: Draft): void {
  const summit = BACK_MOUNTAINS.slice(draft.random.below(3)).find(
    (point) => !square(draft, point, 1, 3).some(isWater),
  );
  if (!summit) return;
  const rings = [
    { radius: 5.2, terrain: 'forest', height: 1 },
    { radius: 3.5, terrain: 'mountain', height: 2 },
    { radius: 2.3, terrain: 'mountain', height: 3 },
  ] as const;
  for (const { radius, terrain, height } of rings) {
    for (const cell of blot(draft, summit, radius)) {
      if (!isWater(cell) && cell.terrain !== 'sand' && cell.height <= height)
        Object.assign(cell, { terrain, height });
    }
  }
}

export function raiseIslets(draft: Draft): void {
  const { random } = draft;
  for (let left = random.between(1, 3); left > 0; left--) {
    const centre = { x: random.between(6, LAST - 6), y: random.between(6, LAST - 6) };
    const radius = random.between(18, 42) / 10;
    if (blot(draft, centre, radius + 2).some(({ terrain }) => terrain !== 'sea')) continue;
    const cover = random.pick(['meadow', 'forest'] as const);
    for (const cell of blot(draft, centre, radius)) cell.terrain = 'sand';
    for (const cell of blot(draft, centre, radius - 1.2)) cell.terrain = cover;
    for (const cell of draft.cells) if (radius > 3.5 && distance(cell, centre) < 1.5) cell.height = 1;
  }
}

/** How many tiles down the screen a peak still covers what is behind it. */
const PEAK_REACH = [2, 4, 6];

export function markHiddenByMountains(draft: Draft): void {
  for (const cell of draft.cells) {
    cell.hidden = PEAK_REACH.some((tiles) => {
      const front = cellAt(draft, cell.x + tiles, cell.y + tiles);
      if (front) return front.terrain === 'mountain';
      const { x, y } = toWorld(draft, cell);
      return draft.geography.relief(x + tiles, y + tiles) >= LAND.mountainFrom;
    });
  }
}

/** Turns the mountains in front of a base into wooded hills. */
export function clearView(draft: Draft, corner: Point, size: number): void {
  for (let tiles = 0; tiles <= 4; tiles++) {
    for (const cell of square(draft, { x: corner.x + tiles, y: corner.y + tiles }, size, 1)) {
      if (cell.terrain === 'mountain') cell.terrain = 'forest';
      cell.height = Math.min(cell.height, tiles < 2 ? 0 : 1);
    }
  }
}

/** Lays water, roads and bases flat, and lets the land rise from them a step at a time. */
export function carveValleys(draft: Draft): void {
  for (const cell of draft.cells) {
    if (isWater(cell) || cell.use !== 'wild' || ['sand', 'marsh', 'rice'].includes(cell.terrain))
      cell.height = 0;
    if (cell.use !== 'wild' && cell.terrain === 'mountain') cell.terrain = 'meadow';
  }
  for (let height = 0; height < LAND.maxHeight; height++) {
    for (const cell of draft.cells) {
      if (cell.height > height + 1 && square(draft, cell, 1, 1).some((other) => other.height === height))
        cell.height = height + 1;
    }
  }
  for (const cell of draft.cells) {
    if (cell.terrain === 'mountain' && cell.height < LAND.mountainFrom) cell.terrain = 'forest';
  }
}
