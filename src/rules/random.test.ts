import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createRandom, type Random } from './random.ts';

const draw = (random: Random, count = 4): number[] => Array.from({ length: count }, () => random.below(1000));

describe('a seeded stream', () => {
  it('never changes, since stored seeds must replay', () => {
    expect([draw(createRandom(1446)), draw(createRandom(2 ** 32 - 1, 2, 7))]).toMatchInlineSnapshot(`
      [
        [
          931,
          685,
          866,
          137,
        ],
        [
          115,
          501,
          924,
          986,
        ],
      ]
    `);
  });

  it('differs with the seed, and with each step of the path', () => {
    const paths: [number, ...number[]][] = [[1], [2], [1, 0], [1, 1], [1, 1, 2], [1, 2, 1], [2, 1, 1]];
    expect(new Set(paths.map((path) => draw(createRandom(...path)).join())).size).toBe(paths.length);
  });

  it('gives every value between two bounds about as often, and no other', () => {
    const random = createRandom(1);
    const values = Array.from({ length: 6000 }, () => random.between(-2, 3));
    expect(new Set(values)).toEqual(new Set([-2, -1, 0, 1, 2, 3]));
    for (const face of new Set(values)) {
      expect(Math.abs(values.filter((value) => value === face).length - 1000)).toBeLessThan(100);
    }
  });

  it('takes chances per thousand', () => {
    const random = createRandom(2);
    const wins = (perMille: number): number =>
      Array.from({ length: 10_000 }, () => random.chance(perMille)).filter(Boolean).length;
    expect([wins(0), Math.round(wins(300) / 1000), wins(1000)]).toEqual([0, 3, 10_000]);
  });

  it('shuffles a copy, and loses nothing', () => {
    fc.assert(
      fc.property(fc.nat(), fc.array(fc.integer()), (seed, values) => {
        expect(createRandom(seed).shuffle(Object.freeze(values)).sort()).toEqual(values.toSorted());
      }),
    );
  });

  it('reaches every order', () => {
    const random = createRandom(3);
    expect(new Set(Array.from({ length: 100 }, () => random.shuffle([1, 2, 3]).join())).size).toBe(6);
  });

  it('refuses to pick from nothing', () => {
    expect(() => createRandom(1).pick([])).toThrow(RangeError);
  });
});
