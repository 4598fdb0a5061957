import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { at, sum } from '../lists.ts';
import { adoptionPrice, enclosureFor, wordsToAdopt } from './adoption.ts';
import { appealOf } from './appeal.ts';
import {
  ANIMALS_PER_ENCLOSURE,
  LISTINGS,
  RARITY_FIGURES,
  SPECIES_TRAITS,
  WELCOME_GOLD,
} from './catalogue.ts';
import { SPECIES } from './kinds.ts';
import { levelOf, levelRefusal, MAX_LEVEL, unlockedAt } from './levels.ts';
import { NEW_ZOO } from './testing/arbitraries.ts';
import { ADOPTION } from './tuning.ts';

/** Adopts all that these themes allow, given the distinct words learned in all. */
function adoptAll(themes: readonly number[], learnedInAll: number): number[] {
  const adopted = themes.map(() => 0);
  for (const [index, learned] of themes.entries())
    while (
      wordsToAdopt(
        { learned, adopted: at(adopted, index) },
        { learned: learnedInAll, adopted: sum(adopted) },
      ) === 0
    )
      adopted[index] = at(adopted, index) + 1;
  return adopted;
}

describe('adoption', () => {
  it("gives a theme's animals at 5, 12 and 20 words learned, and no more", () => {
    expect(adoptAll([1, 4, 5, 11, 12, 20, 900], 953)).toEqual([0, 0, 1, 1, 2, 3, 3]);
    expect(wordsToAdopt({ learned: 7, adopted: 1 }, { learned: 50, adopted: 1 })).toBe(5);
    expect(wordsToAdopt({ learned: 90, adopted: 3 }, { learned: 90, adopted: 3 })).toBeNull();
  });

  it('gives nothing more for the same words in many decks', () => {
    fc.assert(
      fc.property(fc.nat(60), fc.integer({ min: 20, max: 50 }), (words, decks) => {
        expect(sum(adoptAll(Array<number>(decks).fill(words), words))).toBe(
          Math.floor(words / ADOPTION.wordsPerAnimal),
        );
      }),
    );
  });

  it("starts at the species' price and costs more each time", () => {
    fc.assert(
      fc.property(fc.constantFrom(...SPECIES), fc.nat(200), (species, adopted) => {
        expect(adoptionPrice(species, 0)).toBe(RARITY_FIGURES[SPECIES_TRAITS[species].rarity].price);
        expect(adoptionPrice(species, adopted + 1)).toBeGreaterThan(adoptionPrice(species, adopted));
      }),
    );
  });

  it('houses an animal in its own habitat if it can, and otherwise wherever there is room', () => {
    const meadow = { kind: 'meadow', animals: 1 } as const;
    const ice = { kind: 'ice', animals: 2 } as const;
    const fullIce = { ...ice, animals: ANIMALS_PER_ENCLOSURE };
    expect(enclosureFor('penguin', [meadow, ice])).toBe(ice);
    expect(enclosureFor('penguin', [fullIce, meadow])).toBe(meadow);
    expect(enclosureFor('penguin', [fullIce])).toBeUndefined();
  });
});

describe('levels', () => {
  it('begin with one that is free, asks nothing, and has things that the welcome gift buys', () => {
    expect(levelOf(1)).toMatchObject({ price: 0, needs: { animals: 0, wordsLearned: 0 } });
    expect(
      unlockedAt(1).filter((kind) => LISTINGS[kind].price <= WELCOME_GOLD).length,
    ).toBeGreaterThanOrEqual(3);
  });

  it('each have a cost, a prerequisite that the level before can hold, and a bonus', () => {
    for (let level = 1; level < MAX_LEVEL; level++) {
      const [now, next] = [levelOf(level), levelOf(level + 1)];
      for (const figure of ['price', 'size', 'enclosures', 'decorations'] as const)
        expect(next[figure]).toBeGreaterThan(now[figure]);
      expect(appealOf({ ...NEW_ZOO, level: level + 1 }).spendingPercent).toBeGreaterThan(
        appealOf({ ...NEW_ZOO, level }).spendingPercent,
      );
      expect(next.needs.animals).toBeLessThanOrEqual(now.enclosures * ANIMALS_PER_ENCLOSURE);
      expect(levelRefusal(level, next.needs)).toBeNull();
      expect(levelRefusal(level, { ...next.needs, animals: next.needs.animals - 1 })).toBe('needs_animals');
      expect(levelRefusal(level, { ...next.needs, wordsLearned: next.needs.wordsLearned - 1 })).toBe(
        'needs_words',
      );
    }
    expect(levelRefusal(MAX_LEVEL, { animals: 99, wordsLearned: 9999 })).toBe('top_level');
  });
});
