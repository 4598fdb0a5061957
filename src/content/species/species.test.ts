import { describe, expect, it } from 'vitest';
import { SPECIES } from '../../rules/zoo/kinds.ts';
import { BUILT_IN_DECKS } from '../words/index.ts';
import { COAT_ENTRIES, SPECIES_ENTRIES, speciesOfTheme } from './index.ts';
import { SPECIES_OF_BUILT_IN_THEMES } from './themes.ts';

const ENTRIES = Object.values(SPECIES_ENTRIES);
const LONGEST_LORE = 90;

describe('names', () => {
  it.each([
    ['species', ENTRIES],
    ['coats', Object.values(COAT_ENTRIES)],
  ])('of %s differ in each language', (_, entries) => {
    const names = entries.flatMap(({ koreanName, names: { fr, en } }) => [
      koreanName,
      `fr ${fr}`,
      `en ${en}`,
    ]);
    expect(new Set(names).size).toBe(names.length);
    for (const { koreanName } of entries) expect(koreanName).toMatch(/^[가-힣]+$/);
  });

  it('are those that the decks of animals teach', () => {
    const words = BUILT_IN_DECKS.filter(({ id }) => id.endsWith('animals')).flatMap((deck) => deck.words);
    const taught = ENTRIES.filter(({ names }) => words.some(({ en }) => en[0] === names.en.toLowerCase()));
    expect(taught.length).toBeGreaterThan(10);
    for (const { koreanName, names } of taught)
      expect(
        words.find(({ ko }) => ko === koreanName)?.fr.map((name) => name.replace(/ \(.*/, '')),
        koreanName,
      ).toContain(names.fr.toLowerCase());
  });
});

it('keeps lore short, with the same Korean in both languages', () => {
  for (const {
    lore: { fr, en },
  } of ENTRIES) {
    expect(Math.max(fr.length, en.length), en).toBeLessThanOrEqual(LONGEST_LORE);
    expect(fr.match(/[가-힣]+/g)).toEqual(en.match(/[가-힣]+/g));
  }
});

describe('speciesOfTheme', () => {
  const inOrder = BUILT_IN_DECKS.map(({ id }) => speciesOfTheme(id));

  it('has a choice for each of the first decks, in teaching order', () => {
    expect([...SPECIES_OF_BUILT_IN_THEMES.keys()]).toEqual(
      BUILT_IN_DECKS.slice(0, SPECIES_OF_BUILT_IN_THEMES.size).map(({ id }) => id),
    );
  });

  it('uses every species, and none twice in the first 24 themes', () => {
    expect(new Set(inOrder)).toEqual(new Set(SPECIES));
    expect(new Set(inOrder.slice(0, 24)).size).toBe(24);
  });

  it('spreads imported decks over every species', () => {
    const drawn = Array.from({ length: 400 }, (_, index) => speciesOfTheme(`deck-${index}`));
    expect(new Set(drawn)).toEqual(new Set(SPECIES));
  });

  it('never changes the species of an imported deck', () => {
    expect(['0b9c6c1e-52a4-4f0e-9d57-3c1f7a8e2b64', 'constructor'].map(speciesOfTheme))
      .toMatchInlineSnapshot(`
      [
        "zebra",
        "zebra",
      ]
    `);
  });
});
