import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { shownFromZoom } from '../world/fog.ts';
import { attractivenessOf, hasHalo, popularityOf, type ShownAnimal } from './appeal.ts';
import { COATS, DECORATIONS, type FixtureKind } from './kinds.ts';
import { isDozing, livelinessOf } from './liveliness.ts';
import { animals, exhibits, fixtureKinds, RABBIT } from './testing/arbitraries.ts';
import { APPEAL, HALO_FROM_POPULARITY } from './tuning.ts';

const withAnimals = (...changes: Partial<ShownAnimal>[]): number =>
  attractivenessOf({ fixtures: [], animals: changes.map((change) => ({ ...RABBIT, ...change })) });
const copies = (count: number, kind: FixtureKind): { kind: FixtureKind }[] =>
  Array.from({ length: count }, () => ({ kind }));

describe('liveliness', () => {
  it('is the share of met words that are not due, and is full only when none is', () => {
    fc.assert(
      fc.property(fc.nat(5000), fc.nat(5000), (fresh, due) => {
        fc.pre(fresh + due > 0);
        const liveliness = livelinessOf({ met: fresh + due, due });
        expect(Math.abs(liveliness - (100 * fresh) / (fresh + due))).toBeLessThan(1);
        expect(liveliness === 100).toBe(due === 0);
      }),
    );
  });

  it('lets an animal doze once over three words in ten are due, and not before any is met', () => {
    expect([0, 3, 4, 10].map((due) => isDozing(livelinessOf({ met: 10, due })))).toEqual([
      false,
      false,
      true,
      true,
    ]);
    expect(livelinessOf({ met: 0, due: 0 })).toBe(100);
  });
});

describe("a zoo's popularity", () => {
  it('runs from 0, with no animal, to 100 at most', () => {
    fc.assert(
      fc.property(exhibits, (zoo) => {
        expect(popularityOf(attractivenessOf({ ...zoo, animals: [] }))).toBe(0);
        expect(popularityOf(attractivenessOf(zoo))).toBeGreaterThan(0);
        expect(popularityOf(attractivenessOf(zoo))).toBeLessThanOrEqual(100);
      }),
    );
  });

  it('follows variety, rarity, coat, habitat and liveliness', () => {
    expect(withAnimals({}, { species: 'dog' })).toBeGreaterThan(withAnimals({}, {}));
    expect(withAnimals({ species: 'peacock' })).toBeGreaterThan(withAnimals({}));
    const byCoat = COATS.map((coat) => withAnimals({ coat }));
    expect(byCoat).toEqual([...new Set(byCoat)].sort((first, second) => first - second));
    expect(withAnimals({ habitat: 'ice' })).toBeLessThan(withAnimals({}));
    expect(withAnimals({ liveliness: 0 }) / withAnimals({})).toBeCloseTo(0.4);
  });

  it('never falls for one more animal, one more fixture or a review', () => {
    fc.assert(
      fc.property(exhibits, animals, fixtureKinds, (zoo, animal, kind) => {
        const before = attractivenessOf(zoo);
        const woken = zoo.animals.map((other, index) =>
          index === 0 ? { ...other, liveliness: 100 } : other,
        );
        expect(attractivenessOf({ ...zoo, animals: [...zoo.animals, animal] })).toBeGreaterThan(before);
        expect(attractivenessOf({ ...zoo, fixtures: [...zoo.fixtures, { kind }] })).toBeGreaterThanOrEqual(
          before,
        );
        expect(attractivenessOf({ ...zoo, animals: woken })).toBeGreaterThanOrEqual(before);
      }),
    );
  });

  it('gains less from each copy of a decoration, and cannot be had by decorations alone', () => {
    fc.assert(
      fc.property(exhibits, fc.constantFrom(...DECORATIONS), (zoo, kind) => {
        const having = (count: number): number => attractivenessOf({ ...zoo, fixtures: copies(count, kind) });
        expect(having(1)).toBeGreaterThan(having(0));
        expect(having(50) - having(1)).toBeLessThanOrEqual(having(1) - having(0) + 1);
        const lavish = attractivenessOf({
          ...zoo,
          fixtures: DECORATIONS.flatMap((other) => copies(5, other)),
        });
        expect(lavish).toBeLessThanOrEqual(having(0) * (1 + APPEAL.decorationsPerAnimals));
      }),
    );
  });

  it('gains a tenth from a lookout', () => {
    expect(attractivenessOf({ animals: [RABBIT], fixtures: copies(1, 'lookout') })).toBe(
      Math.round(1.1 * withAnimals({})),
    );
  });
});

describe('a halo', () => {
  it('comes at a set popularity, and shows from farther out', () => {
    fc.assert(
      fc.property(fc.nat(10_000), (attractiveness) => {
        const halo = hasHalo(attractiveness);
        const zoo = { type: 'zoo', visibility: 100 } as const;
        expect(halo).toBe(popularityOf(attractiveness) >= HALO_FROM_POPULARITY);
        expect(shownFromZoom({ ...zoo, halo }) < shownFromZoom(zoo)).toBe(halo);
      }),
    );
  });
});
