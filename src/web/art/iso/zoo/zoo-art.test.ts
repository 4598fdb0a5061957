import { describe, expect, it } from 'vitest';
import { keyOf, type Point } from '../../../../rules/world/grid.ts';
import { SEASONS } from '../../../../rules/world/seasons.ts';
import { LEVELS } from '../../../../rules/zoo/catalogue.ts';
import { gateOf, groundsSize, tilesOf } from '../../../../rules/zoo/grounds.ts';
import { DECORATIONS, FACILITIES, HABITATS } from '../../../../rules/zoo/kinds.ts';
import { trace, type Piece } from '../kit/drawing.ts';
import { boundsOf } from '../kit/marks.ts';
import { fixtureArt } from './fixture-art.ts';
import { groundsArt } from './grounds-art.ts';
import { RANGES } from './range.ts';

const EVERY_LEVEL = LEVELS.map((_, index) => index + 1);

function tileOf({ x, y }: Point): string {
  return keyOf({ x: Math.floor(x), y: Math.floor(y) });
}

function isDrawn({ drawing }: Piece): boolean {
  const { x0, y0, x1, y1 } = boundsOf(trace(drawing).marks);
  return Number.isFinite(x1 - x0 + y1 - y0) && x1 > x0;
}

function distinct(pieces: readonly Piece[]): Piece[] {
  return [...new Map(pieces.map((piece) => [piece.drawing.id, piece])).values()];
}

describe("a fixture's art", () => {
  it.each(SEASONS)('is drawn in %s', (season) => {
    const arts = [...HABITATS, ...DECORATIONS, ...FACILITIES].map((kind) => fixtureArt(kind, season));
    const pieces = distinct(arts.flatMap(({ floor, pieces }) => [floor, ...pieces]));
    expect(pieces.filter((piece) => !isDrawn(piece))).toEqual([]);
  });

  it.each([...HABITATS, ...FACILITIES])('shines at night: %s', (kind) => {
    const marks = distinct(fixtureArt(kind, 'winter').pieces).flatMap(({ drawing }) => trace(drawing).marks);
    expect(marks.map(({ role }) => role)).toContain('lit');
  });

  it.each(HABITATS)('leaves the animals their range: %s', (habitat) => {
    const { land, water } = RANGES[habitat];
    const inTheWay = fixtureArt(habitat, 'spring').pieces.filter(
      ({ x, y, size }) =>
        (x + size / 2 > land.x0 &&
          x - size / 2 < land.x1 &&
          y + size / 2 > land.y0 &&
          y - size / 2 < land.y1) ||
        (water && Math.hypot(x - water.x, y - water.y) < water.radius),
    );
    expect(inTheWay).toEqual([]);
  });
});

describe("the grounds' art", () => {
  it.each(EVERY_LEVEL)('floors every tile, and leaves them and the road free, at level %i', (level) => {
    const { floors, pieces } = groundsArt(level, 'autumn');
    const { x } = gateOf(level);
    const road = [0, 1, 2, 3, 4, 5].map((step) => ({ x, y: groundsSize(level) + step }));
    const open = new Set([...tilesOf(level), ...road].map(keyOf));
    const floored = new Set(floors.map(tileOf));
    expect([...open].filter((tile) => !floored.has(tile))).toEqual([]);
    expect(pieces.filter((piece) => open.has(tileOf(piece))).map(({ drawing }) => drawing.id)).toEqual([
      `zoo/gate-${level}/autumn`,
    ]);
  });

  it('gives each level a gate with more to it than the last', () => {
    const parts = EVERY_LEVEL.slice(1).map((level) => {
      const gate = groundsArt(level, 'spring').pieces.find(({ drawing }) =>
        drawing.id.startsWith('zoo/gate'),
      )!;
      return trace(gate.drawing).marks.length;
    });
    expect(parts.filter((count, index) => count <= (parts[index - 1] ?? 0))).toEqual([]);
  });
});
