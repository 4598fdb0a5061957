import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { gainXp, xpToNextLevel } from './levels.ts';

const beginner = { level: 1, xp: 0, statPoints: 0 };
const amount = fc.nat(5_000_000);

describe('levels', () => {
  it('take round(100 × level^1.5) XP', () => {
    expect([1, 2, 3, 10].map(xpToNextLevel)).toEqual([100, 283, 520, 3162]);
    for (let level = 1; level <= 2000; level++)
      expect(xpToNextLevel(level)).toBe(Math.round(100 * level ** 1.5));
  });

  it('subtract their price and give five stat points each', () => {
    expect(gainXp(beginner, 99)).toEqual({ level: 1, xp: 99, statPoints: 0 });
    expect(gainXp(beginner, 100)).toEqual({ level: 2, xp: 0, statPoints: 5 });
    expect(gainXp(beginner, 390)).toEqual({ level: 3, xp: 7, statPoints: 10 });
  });

  it('lose no XP and leave no level unclaimed', () => {
    fc.assert(
      fc.property(amount, (gained) => {
        const { level, xp } = gainXp(beginner, gained);
        let spent = 0;
        for (let passed = 1; passed < level; passed++) spent += xpToNextLevel(passed);
        expect(spent + xp).toBe(gained);
        expect(xp).toBeLessThan(xpToNextLevel(level));
      }),
    );
  });

  it('do not depend on how the XP was split', () => {
    fc.assert(
      fc.property(amount, amount, (first, second) => {
        expect(gainXp(gainXp(beginner, first), second)).toEqual(gainXp(beginner, first + second));
      }),
    );
  });

  it.each([-1, 0.5, NaN, Infinity])('refuse a gain of %s', (gained) => {
    expect(() => gainXp(beginner, gained)).toThrow(RangeError);
  });
});
