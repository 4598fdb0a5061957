import { describe, expect, it } from 'vitest';
import { BoundedCache } from './bounded-cache.ts';
import { type Box, boxAt, contains, overlaps } from './box.ts';
import { Sheet } from './sheet.ts';
import { SPARE_SQUARE_PIXELS } from './tuning.ts';

const SCREEN = { width: 1280, height: 720 };
const HOME = boxAt({ x: -100, y: -100 }, SCREEN);

/** Its images are the numbers of the bakes that made them. */
function countingSheet(): { sheet: Sheet<number>; baked: Box[]; bake: (sight: Box) => void } {
  const baked: Box[] = [];
  const sheet = new Sheet(1, function* (box) {
    yield;
    return baked.push(box);
  });
  const bake = (sight: Box): void => {
    while (sheet.work(sight));
  };
  return { sheet, baked, bake };
}

describe('a sheet', () => {
  it('bakes what is in sight once, the middle first, and what lies ahead only afterwards', () => {
    const { sheet, baked, bake } = countingSheet();
    bake(HOME);
    bake(HOME);
    expect(contains(baked[0]!, { x: 540, y: 260 })).toBe(true);
    expect(baked.every((box) => overlaps(box, HOME))).toBe(true);
    expect(sheet.survey(HOME).gaps).toEqual([]);
    expect(sheet.survey(HOME).squares).toHaveLength(baked.length);

    const inSight = baked.length;
    while (baked.length === inSight) sheet.work(HOME, { x: 9000, y: 260 });
    expect(baked.at(-1)!.left).toBeGreaterThan(HOME.right);
  });

  it('shows a changed square until it is baked again, and drops a bake that the change overtook', () => {
    const { sheet, baked, bake } = countingSheet();
    const changed = (area: Box): boolean => contains(area, { x: 5, y: 5 });
    bake(HOME);
    const before = baked.length;
    sheet.invalidate(changed);
    sheet.work(HOME);
    sheet.work(HOME);
    sheet.invalidate(changed);
    sheet.work(HOME);
    expect(sheet.isFinished(HOME)).toBe(false);
    expect(sheet.survey(HOME).gaps).toEqual([]);
    bake(HOME);
    expect(baked).toHaveLength(before + 1);
  });

  it('goes on with other squares while one waits for another thread', () => {
    const sheet = new Sheet(1, function* (box) {
      while (contains(box, { x: 540, y: 260 })) yield 'waiting';
      return box;
    });
    while (sheet.work(HOME));
    expect(sheet.survey(HOME).gaps).toHaveLength(1);
  });

  it('frees the squares left furthest behind', () => {
    const { sheet, baked, bake } = countingSheet();
    const sights = Array.from({ length: 40 }, (_, step) => boxAt({ x: step * 1000, y: 0 }, SCREEN));
    sights.forEach(bake);
    const kept = sheet.survey({ ...HOME, right: 50_000, bottom: 1000 }).squares;
    const side = baked[0]!.right - baked[0]!.left;
    expect(kept.length * side ** 2).toBeLessThan(SPARE_SQUARE_PIXELS + 3 * SCREEN.width * SCREEN.height);
    expect(sheet.isFinished(sights.at(-2)!)).toBe(true);
    expect(sheet.survey(sights[0]!).squares).toEqual([]);
  });
});

it('a bounded cache forgets what was used longest ago', () => {
  const cache = new BoundedCache<number, number>(100, (weight) => weight);
  for (let key = 0; key < 50; key++) {
    cache.get(0, () => 10);
    cache.get(key, () => 10);
  }
  const kept = Array.from({ length: 50 }, (_, key) => key).filter((key) => cache.has(key));
  expect(kept.length).toBeLessThanOrEqual(10);
  expect(kept).toEqual(expect.arrayContaining([0, 48, 49]));
});
