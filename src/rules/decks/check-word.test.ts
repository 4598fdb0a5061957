import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkWord } from './check-word.ts';
import { expectPlayable } from './testing/playable.ts';
import type { WordEntry } from './word-list.ts';

const WATER: WordEntry = {
  korean: '물',
  koreanVariants: [],
  meanings: { fr: ['eau'], en: [] },
  examples: [],
  note: null,
  theme: null,
};
const english = (...en: string[]): Partial<WordEntry> => ({ meanings: { fr: [], en } });

test('tidies what it accepts', () => {
  const entry = {
    ...WATER,
    ...english(' cold  water', '', 'cold water'),
    korean: ' 물\u200b'.normalize('NFD'),
    koreanVariants: ['물'],
    note: ' ',
  };
  expect(checkWord(entry)).toEqual({ ok: true, word: { ...WATER, ...english('cold water') } });
});

test.each<[Partial<WordEntry>, string, string]>([
  [{ korean: 'mul' }, 'no_korean', 'korean'],
  [{ korean: 'water (물) (liquid)' }, 'no_korean', 'korean'],
  [{ korean: 'α선' }, 'korean_not_typable', 'korean'],
  [{ korean: '물'.repeat(81) }, 'korean_too_long', 'korean'],
  [{ koreanVariants: ['大학교'] }, 'korean_not_typable', 'koreanVariants'],
  [english(' '), 'no_meaning', 'fr'],
  [english('вода'), 'meaning_not_typable', 'en'],
  [english('(…)'), 'meaning_not_typable', 'en'],
  [english('water, '.repeat(44)), 'meaning_too_long', 'en'],
  [english('a'.repeat(111)), 'meaning_too_long', 'en'],
  [english(...'abcdefghijklmnopqrstuvwxy'), 'too_many_answers', 'en'],
  [{ examples: [{ korean: '물', fr: '', en: 'a'.repeat(301) }] }, 'example_too_long', 'examples'],
  [{ examples: Array(6).fill({ korean: '물', fr: '', en: '' }) }, 'too_many_examples', 'examples'],
  [{ note: 'a'.repeat(301) }, 'note_too_long', 'note'],
  [{ theme: 'a'.repeat(61) }, 'theme_too_long', 'theme'],
])('refuses %j', (change, problem, field) => {
  expect(checkWord({ ...WATER, ...change })).toEqual({ ok: false, problem, field });
});

test.each([
  '4월',
  'T셔츠',
  '3,500원',
  '내일 3시에 만날까? ㅋㅋ',
  '-(으)ㄹ 수 있다/없다',
  '학교 (學校)',
  '물'.repeat(80),
])('keeps %s as it is written', (korean) =>
  expectPlayable({ ...WATER, korean, ...english('(a note)', 'water; '.repeat(30).trim()) }),
);

test('every word that it accepts can be cleared', () => {
  const textOf = (characters: string): fc.Arbitrary<string> =>
    fc.string({ unit: fc.constantFrom(...characters), minLength: 1, maxLength: 5 });
  fc.assert(
    fc.property(textOf('물값왜ㄳㅢㅋ ~-?.(/N1水ㆍ'), textOf('aléœßøð1 ()/-’=²水'), (korean, meaning) => {
      const checked = checkWord({ ...WATER, korean, ...english(meaning) });
      fc.pre(checked.ok);
      expectPlayable(checked.word);
    }),
    { numRuns: 2000 },
  );
});
