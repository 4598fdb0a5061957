import fc from 'fast-check';
import { expect, it } from 'vitest';
import type { LandKey } from '../combat/monster.ts';
import { generateRegion } from './generate-region.ts';
import { type Dens, expectsLair, headingOf, settleLairs } from './lairs.ts';
import { spiralPoint } from './spiral.ts';

const den = (name: string, land: LandKey) => ({ name, land });
const DENS: Dens<ReturnType<typeof den>> = {
  byStrength: [den('pond', 'marsh'), den('bog', 'marsh')],
  trail: [
    { fromRegion: 2, boss: true, den: den('pit', 'marsh') },
    { fromRegion: 4, den: den('wood', 'forest') },
    { fromRegion: 6, den: den('pass', 'mountain') },
    { fromRegion: 8, boss: true, den: den('peak', 'mountain') },
  ],
};

function settled(regions: readonly number[]): string[] {
  const lairs = regions.map((region) => ({ region, strength: 1 + (region % 2) }));
  return settleLairs(lairs, DENS).map(({ name }) => name);
}

it('follows the trail, and fills its gaps with the land last reached', () => {
  expect(settled([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]).join(' ')).toBe(
    'pond bog pit bog wood wood pass pass peak pass wood',
  );
});

it('catches up after a stretch of sea, and skips nothing', () => {
  expect(settled([0, 9, 9, 10, 11]).join(' ')).toBe('pond pit wood pass peak');
});

it('changes no lair when more are discovered, and gives a boss one lair at most', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(20), { maxLength: 30 }), fc.nat(30), (ranks, count) => {
      const regions = ranks.toSorted((first, second) => first - second);
      const all = settled(regions);
      expect(settled(regions.slice(0, count))).toEqual(all.slice(0, count));
      expect(all.filter((name) => name === 'peak').length).toBeLessThan(2);
    }),
  );
});

it('knows which regions hold a lair without generating them', () => {
  const regions = Array.from({ length: 49 }, (_, rank) => spiralPoint(rank));
  const actual = regions.map((region) =>
    generateRegion(7, region).sites.some(({ strength }) => strength !== null),
  );
  expect(new Set(actual).size).toBe(2);
  expect(regions.map((region) => expectsLair(7, region))).toEqual(actual);
});

it('gives a heading that tells no distance', () => {
  const home = { x: 2, y: 2 };
  expect(headingOf(home, { x: 9, y: 3 })).toEqual({ x: 1, y: 0 });
  expect(headingOf(home, { x: -1, y: 4 })).toEqual({ x: -1, y: 1 });
  expect(headingOf(home, { x: 2, y: -7 })).toEqual({ x: 0, y: -1 });
});
