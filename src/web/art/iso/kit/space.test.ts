import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { at } from '../../../../rules/lists.ts';
import { FACE_SHADES } from './colour.ts';
import { hull, lightOn, nearness, project, RISE } from './space.ts';

describe('the projection', () => {
  it('makes a tile a diamond of 64 by 32 pixels, and lifts z straight up', () => {
    expect([project(1, 0, 0), project(0, 1, 0), project(1, 1, 0)]).toEqual([
      { x: 32, y: 16 },
      { x: -32, y: 16 },
      { x: 0, y: 32 },
    ]);
    expect(project(0, 0, 2)).toEqual({ x: 0, y: -2 * RISE });
  });

  it('measures nearness along the line of sight', () => {
    const towardsEye = [nearness([1, 0, 0]), nearness([0, 1, 0]), nearness([0, 0, 1])] as const;
    expect(project(...towardsEye).x).toBeCloseTo(0);
    expect(project(...towardsEye).y).toBeCloseTo(0);
  });

  it('lights the top, then the left, then the right', () => {
    expect(lightOn([0, 0, 3])).toBeCloseTo(FACE_SHADES.top);
    expect(lightOn([0, 1, 0])).toBeCloseTo(FACE_SHADES.left);
    expect(lightOn([1, 0, 0])).toBeCloseTo(FACE_SHADES.right);
  });
});

describe('a hull', () => {
  it('is made of the given points, and leaves none outside', () => {
    const coordinate = fc.integer({ min: -20, max: 20 });
    fc.assert(
      fc.property(fc.array(fc.record({ x: coordinate, y: coordinate }), { minLength: 3 }), (points) => {
        const outline = hull(points);
        expect(outline.length).toBeGreaterThan(1);
        outline.forEach((from, index) => {
          const to = at(outline, (index + 1) % outline.length);
          expect(points).toContain(from);
          expect(
            points.filter(({ x, y }) => (to.x - from.x) * (y - from.y) < (to.y - from.y) * (x - from.x)),
          ).toEqual([]);
        });
      }),
    );
  });
});
