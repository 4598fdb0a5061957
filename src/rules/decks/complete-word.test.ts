import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkWord } from './check-word.ts';
import { completeWord } from './complete-word.ts';
import { WORD_LIMITS } from './tuning.ts';
import type { WordEntry } from './word-list.ts';

const BOAT: WordEntry = {
  korean: '배',
  koreanVariants: [],
  meanings: { fr: ['bateau'], en: [] },
  examples: [{ korean: '배를 타요.', fr: 'Je prends le bateau.', en: '' }],
  note: 'Chapitre 2',
  theme: 'Mer',
};

test('adds new answers, translations and notes, and tells what finds no place', () => {
  const entry = {
    ...BOAT,
    koreanVariants: ['선박'],
    meanings: { fr: ['Le bateau', 'navire'], en: ['boat'] },
    examples: [{ korean: '배를 타요.', fr: 'J’embarque.', en: 'I take the boat.' }],
    note: 'Not a pear',
    theme: 'Travel',
  };
  expect(completeWord(BOAT, entry)).toEqual({
    word: {
      ...BOAT,
      koreanVariants: ['선박'],
      meanings: { fr: ['bateau', 'navire'], en: ['boat'] },
      examples: [{ korean: '배를 타요.', fr: 'Je prends le bateau.', en: 'I take the boat.' }],
      note: 'Chapitre 2 · Not a pear',
    },
    leftOut: ['J’embarque.', 'Travel'],
  });
});

test('erases nothing, stays within the limits, and adds nothing a second time', () => {
  const cells = (letters: string, most: number, least = 0): fc.Arbitrary<string[]> =>
    fc.uniqueArray(fc.string({ unit: fc.constantFrom(...letters), minLength: 2, maxLength: 4 }), {
      minLength: least,
      maxLength: most,
      size: 'max',
    });
  const entries = fc.record({
    korean: fc.constant('배'),
    koreanVariants: cells('가나다', WORD_LIMITS.variants),
    meanings: fc.record({
      fr: cells('bcd', WORD_LIMITS.meanings, 1),
      en: cells('bcd', WORD_LIMITS.meanings),
    }),
    examples: cells('가나', WORD_LIMITS.examples).map((all) =>
      all.map((korean) => ({ korean, fr: '', en: '' })),
    ),
    note: fc.constantFrom(null, 'short', 'a'.repeat(200), 'b'.repeat(200)),
    theme: fc.constantFrom(null, 'Sea', 'Fruit'),
  });
  const textsOf = ({ koreanVariants, meanings, examples, note, theme }: WordEntry): string[] => [
    koreanVariants.join(),
    meanings.fr.join(),
    meanings.en.join(),
    examples.map(({ korean }) => korean).join(),
    note ?? '',
    theme ?? '',
  ];
  fc.assert(
    fc.property(entries, entries, (before, entry) => {
      const { word } = completeWord(before, entry);
      const had = textsOf(before);
      expect(textsOf(word).map((text, index) => text.slice(0, had[index]?.length))).toEqual(had);
      expect(checkWord(word)).toEqual({ ok: true, word });
      expect(completeWord(word, entry).word).toEqual(word);
    }),
  );
});
