import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { discoveryAt, openedCount, shownFromZoom, wordsToNextRegion } from './fog.ts';
import { FACINGS, keyOf, STEPS, type Point } from './grid.ts';

const HOME = { x: -3, y: 8 };

function openedRegions(home: Point, count: number): Point[] {
  return Array.from({ length: count }, (_, rank) => discoveryAt(home, rank));
}

describe('the fog', () => {
  it('leaves home and its four neighbours at first, and one more after the first lesson', () => {
    const regions = openedRegions(HOME, openedCount({ lessons: 0, words: 0 }));
    expect(regions.map(keyOf)).toEqual(['-3,8', '-2,8', '-3,9', '-4,8', '-3,7']);
    expect(openedCount({ lessons: 1, words: 0 })).toBe(6);
  });

  it('opens each region once, beside an open one, and leaves no hole', () => {
    const open = new Set([keyOf(HOME)]);
    for (const { x, y } of openedRegions(HOME, 21 * 21).slice(1)) {
      expect(
        FACINGS.some((facing) => open.has(keyOf({ x: x + STEPS[facing].x, y: y + STEPS[facing].y }))),
      ).toBe(true);
      expect(Math.max(Math.abs(x - HOME.x), Math.abs(y - HOME.y))).toBeLessThanOrEqual(10);
      open.add(keyOf({ x, y }));
    }
    expect(open.size).toBe(21 * 21);
  });

  it('says exactly how many words open the next region', () => {
    fc.assert(
      fc.property(fc.nat(18), fc.nat(300), fc.nat(60), (lessons, words, kept) => {
        const open = Math.max(kept, openedCount({ lessons, words }));
        const missing = wordsToNextRegion({ lessons, words }, kept);
        expect(openedCount({ lessons, words: words + missing })).toBe(open + 1);
        expect(openedCount({ lessons, words: words + missing - 1 })).toBe(open);
      }),
    );
  });

  it('shows a city from farther than a lair, and a dim site only from nearer', () => {
    const lair = shownFromZoom({ type: 'lair', visibility: 100 });
    expect(shownFromZoom({ type: 'city', visibility: 100 })).toBeLessThan(lair);
    expect(shownFromZoom({ type: 'lair', visibility: 50 })).toBeCloseTo(2 * lair);
    expect(shownFromZoom({ type: 'city', visibility: 100, interactive: false })).toBeGreaterThan(lair);
    expect(shownFromZoom({ type: 'lair', visibility: 0 })).toBe(Infinity);
  });
});
