import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { afterSale, EMPTY_BAG, wear, withPiece } from './bag.ts';
import { dropOf, type Victory } from './drops.ts';
import type { Piece } from './piece.ts';
import { isInStock, priceOf, resaleOf } from './shop.ts';
import { DROP_CHANCE } from './tuning.ts';

const club: Piece = { key: 'club', slot: 'melee', land: 'marsh', level: 3, source: 'shop', bonus: {} };
const sickle: Piece = { ...club, key: 'sickle', source: 'drop' };
const late: Piece = { ...sickle, key: 'late', level: 4 };
const foreign: Piece = { ...sickle, key: 'foreign', land: 'sea' };
const trophy: Piece = { ...club, key: 'trophy', slot: 'charm', source: 'boss' };
const CATALOGUE = [club, sickle, late, foreign, trophy];

const FIRST: Victory = { monster: { land: 'marsh', maxLevel: 3, boss: false }, bag: EMPTY_BAG, dryWins: 0 };
const seeds = fc.nat(2 ** 32 - 1);

describe('a drop', () => {
  it('is of the monster’s land and level, and comes by the fifth victory however unlucky the hero', () => {
    fc.assert(
      fc.property(fc.array(seeds, { minLength: 5, maxLength: 5 }), (rolls) => {
        let dryWins = 0;
        for (const seed of rolls) {
          const drop = dropOf(CATALOGUE, { ...FIRST, dryWins }, seed);
          if (drop.piece) {
            expect(drop).toEqual({ piece: sickle, dryWins: 0 });
            return;
          }
          ({ dryWins } = drop);
        }
        expect.unreachable();
      }),
    );
  });

  it('comes at first with the stated chance', () => {
    const drops = Array.from({ length: 5000 }, (_, seed) => dropOf(CATALOGUE, FIRST, seed).piece);
    expect(drops.filter(Boolean).length / 5000).toBeCloseTo(DROP_CHANCE / 1000, 1);
  });

  it('never comes twice, even once sold, and luck is not stored up meanwhile', () => {
    const owned = withPiece(EMPTY_BAG, sickle);
    for (const bag of [owned, afterSale(owned, sickle)])
      expect(dropOf(CATALOGUE, { ...FIRST, bag, dryWins: 4 }, 1)).toEqual({ piece: undefined, dryWins: 4 });
  });

  it('is a boss’s own piece the first time, and an ordinary one after', () => {
    const boss = { ...FIRST, monster: { ...FIRST.monster, boss: true } };
    fc.assert(
      fc.property(seeds, (seed) => {
        expect(dropOf(CATALOGUE, boss, seed).piece).toBe(trophy);
        expect(
          dropOf(CATALOGUE, { ...boss, bag: withPiece(EMPTY_BAG, trophy), dryWins: 4 }, seed).piece,
        ).toBe(sickle);
      }),
    );
  });
});

describe('the shop', () => {
  it('stocks its own pieces from their level, until they are bought', () => {
    expect(CATALOGUE.filter((piece) => isInStock(piece, EMPTY_BAG, 2))).toEqual([]);
    expect(CATALOGUE.filter((piece) => isInStock(piece, EMPTY_BAG, 3))).toEqual([club]);
    expect(isInStock(club, withPiece(EMPTY_BAG, club), 3)).toBe(false);
  });

  it('pays less than it asks, and gives a sold piece back for what it paid', () => {
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 60 }), (level) => {
        const piece = { ...trophy, level };
        expect(resaleOf(piece)).toBeGreaterThan(0);
        expect(resaleOf(piece)).toBeLessThan(priceOf(piece, EMPTY_BAG));
        const bag = afterSale(withPiece(EMPTY_BAG, piece), piece);
        expect([isInStock(piece, bag, 1), priceOf(piece, bag)]).toEqual([true, resaleOf(piece)]);
        expect(withPiece(bag, piece)).toEqual({ owned: ['trophy'], sold: [] });
      }),
    );
  });
});

it('a worn piece replaces the one in its slot, and no other', () => {
  expect(wear([club, trophy], sickle)).toEqual(['trophy', 'sickle']);
  expect(wear([club], club)).toEqual(['club']);
});
