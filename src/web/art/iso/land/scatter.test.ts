import { describe, expect, it } from 'vitest';
import { generateRegion } from '../../../../rules/world/generate-region.ts';
import { keyOf, regionOf, toIso, type Point } from '../../../../rules/world/grid.ts';
import { tileAt, type Ground } from '../../../../rules/world/ground.ts';
import { SEASONS, type Season } from '../../../../rules/world/seasons.ts';
import { trace, type Drawing, type Piece } from '../kit/drawing.ts';
import { boundsOf } from '../kit/marks.ts';
import { project } from '../kit/space.ts';
import { LAND_REACH, type TileLookup } from './relief.ts';
import { scatterOn } from './scatter.ts';

function worldOf(seed: number): TileLookup {
  const grounds = new Map<string, Ground>();
  return (x, y) => {
    const region = regionOf({ x, y });
    const ground = grounds.get(keyOf(region)) ?? generateRegion(seed, region).ground;
    grounds.set(keyOf(region), ground);
    return tileAt(ground, { x, y });
  };
}

function square(from: number, side: number): Point[] {
  return Array.from({ length: side * side }, (_, index) => ({
    x: from + (index % side),
    y: from + Math.floor(index / side),
  }));
}

const TILES = square(-26, 52);

function piecesOf(world: TileLookup, season: Season): Piece[] {
  return TILES.flatMap(({ x, y }) =>
    scatterOn(x, y, world, season).map((piece) => ({ ...piece, x: x + piece.x, y: y + piece.y })),
  );
}

const boxes = new Map<string, ReturnType<typeof boundsOf>>();

function boxOf(drawing: Drawing): ReturnType<typeof boundsOf> {
  const box = boxes.get(drawing.id) ?? boundsOf(trace(drawing).marks.filter(({ role }) => role === 'solid'));
  boxes.set(drawing.id, box);
  return box;
}

const isGrowth = ({ drawing }: Piece): boolean => /^land\/(?!bridge|pontoon)/.test(drawing.id);

describe.each([1, 3])('the scatter of world %i', (seed) => {
  const world = worldOf(seed);

  it('changes its drawings with the season, and moves nothing', () => {
    const placesIn = (season: Season): string[] =>
      piecesOf(world, season).map(({ x, y, z, drawing }) =>
        [x, y, z, drawing.id.replace(/\/(spring|summer|autumn|winter|snowy)$/, '')].join(),
      );
    const spring = placesIn('spring');
    expect(spring.length).toBeGreaterThan(100);
    for (const season of SEASONS) expect(placesIn(season)).toEqual(spring);
    for (const { drawing } of piecesOf(world, 'autumn').filter(isGrowth))
      expect(drawing.id).toContain('autumn');
  });

  it.each(SEASONS)('covers the middle of no road and no base in %s', (season) => {
    const around = square(-11, 14);
    const covering = piecesOf(world, season)
      .filter(isGrowth)
      .filter(({ drawing, x, y, z = 0 }) => {
        const [foot, box] = [project(x, y, z), boxOf(drawing)];
        return around.some((step) => {
          const tile = { x: Math.floor(x) + step.x, y: Math.floor(y) + step.y };
          const middle = toIso({ x: tile.x + 0.5, y: tile.y + 0.5 });
          const [right, down] = [middle.x - foot.x, middle.y - foot.y];
          return (
            right > box.x0 &&
            right < box.x1 &&
            down > box.y0 &&
            down < 0 &&
            world(tile.x, tile.y)?.use !== 'wild'
          );
        });
      });
    expect(covering.map(({ drawing }) => drawing.id)).toEqual([]);
  });

  it('depends on no tile beyond its reach', () => {
    let furthest = 0;
    for (const tile of TILES) {
      const watched: TileLookup = (x, y) => {
        furthest = Math.max(furthest, Math.abs(x - tile.x), Math.abs(y - tile.y));
        return world(x, y);
      };
      scatterOn(tile.x, tile.y, watched, 'spring');
    }
    expect(furthest).toBeLessThanOrEqual(LAND_REACH);
  });
});

it('stands peaks on open mountains, and nothing on a base or under the fog', () => {
  const peaks = piecesOf(() => ({ terrain: 'mountain', height: 5, use: 'wild' }), 'summer').filter(
    ({ size }) => size > 1,
  );
  expect(peaks.length).toBeGreaterThan(TILES.length / 30);
  expect(piecesOf(() => ({ terrain: 'forest', height: 0, use: 'built' }), 'summer')).toEqual([]);
  expect(piecesOf(() => undefined, 'summer')).toEqual([]);
});
