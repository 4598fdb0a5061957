import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { checkWord } from '../../../rules/decks/check-word.ts';
import { fixture, listOf, summaryOf } from '../reading/testing/files.ts';
import { EXPORTED_WORDS } from './testing/words.ts';
import { type ExportedWord, writeAnkiText, writeCsv } from './write-deck.ts';

const textOf = (...pieces: string[]): fc.Arbitrary<string> =>
  fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 4 }).map((parts) => parts.join(''));
const korean = textOf('배', '눈', '-', ', ', '?', '"', "'", '~');
const awkward = textOf(
  ...'=+-@\'",;|\\/#',
  'a',
  'été',
  ' 1',
  '<b>',
  '&amp;',
  ' (배)',
  '[sound:x]',
  '**x**',
  '[FR] ',
  '[Examples]',
);
const answers = fc.array(
  awkward.map((text) => `${text}x`),
  { maxLength: 2 },
);

const decks = fc
  .array(
    fc.record({
      korean: korean.map((text) => `${text}물`),
      koreanVariants: fc.array(
        korean.map((text) => `${text}집`),
        { maxLength: 2 },
      ),
      meanings: fc.record({ fr: answers, en: answers }),
      examples: fc.array(
        fc.record({
          korean: korean.map((text) => `${text}가요`),
          fr: fc.oneof(awkward, fc.constant('')),
          en: fc.oneof(awkward, fc.constant('')),
        }),
        { maxLength: 2 },
      ),
      note: fc.option(awkward),
      theme: fc.option(awkward),
    }),
    { minLength: 1, maxLength: 8 },
  )
  .map((entries) =>
    entries
      .map(checkWord)
      .flatMap((checked, index) => (checked.ok ? { ...checked.word, id: `-${index}e5` } : [])),
  )
  .filter((words) => words.length > 0);

const pear = {
  korean: '배',
  koreanVariants: [],
  examples: [],
  meanings: { fr: [], en: ['pear'] },
  note: null,
  theme: 'at sea',
  id: 'a',
};
const HOMONYMS: ExportedWord[] = [
  pear,
  { ...pear, meanings: { fr: ['bateau'], en: ['boat', 'ship'] }, id: 'b' },
];

describe.each([
  ['CSV', writeCsv, ','],
  ['Anki text', (words: readonly ExportedWord[]) => writeAnkiText(words, 'My\ndeck'), '\t'],
])('an export as %s', (_, write, delimiter) => {
  test('imports as the same deck, and holds no formula', async () => {
    await fc.assert(
      fc.asyncProperty(decks, async (words) => {
        const text = write(words);
        expect((await listOf(text)).words).toMatchObject(words);
        const cells = Papa.parse<string[]>(text, { delimiter }).data.flat();
        expect(cells.filter((cell) => /^[=+\-@]/.test(cell))).toEqual([]);
        expect(text).not.toMatch(/[,;] *"*[=+\-@]/);
      }),
      { numRuns: 40 },
    );
  });

  test('guards a formula after a separator inside a cell', async () => {
    const words = [
      { ...pear, meanings: { fr: ['a,=3;=4'], en: ["b, '=5"] }, note: '<=1; +2', theme: 'x,@y' },
    ];
    expect(write(words)).not.toMatch(/[,;] *"*[=+\-@]/);
    expect((await listOf(write(words))).words).toMatchObject(words);
  });

  test('keeps homonyms apart', async () => {
    expect(summaryOf(await listOf(write(HOMONYMS)))).toBe(
      '배=en:pear #at sea; 배=fr:bateau en:boat|ship #at sea',
    );
  });
});

test('rows added to an export in a spreadsheet become new words', async () => {
  const { words } = await listOf(`${writeCsv(HOMONYMS)}물,eau,"water, drink"\r\n집,,house,,,,typhoon:a\r\n`);
  expect(words.slice(2)).toMatchObject([
    { korean: '물', meanings: { fr: ['eau'], en: ['water, drink'] }, id: null },
    { korean: '집', id: null },
  ]);
});

test('Anki is told the deck, and finds a front and a back by their places', () => {
  expect(writeAnkiText(HOMONYMS.slice(1), 'My deck').trimEnd().split('\n')).toEqual([
    '#separator:tab',
    '#html:true',
    '#deck:My deck',
    '#guid column:3',
    '#tags column:4',
    '배\t[FR] bateau<br>[EN] boat | ship<br>[Theme] at sea\ttyphoon:b\tat_sea',
  ]);
});

test.each(['round-trip.apkg', 'round-trip.txt', 'round-trip-no-html.txt'])(
  'an export comes back whole from Anki, in %s',
  async (name) => {
    expect((await listOf(fixture(`anki/${name}`))).words).toMatchObject(EXPORTED_WORDS);
  },
);

test('an export that comes back from Anki with no GUID keeps its parts, and has no id', async () => {
  const { words } = await listOf(fixture('anki/round-trip-no-guid.txt'));
  expect(words).toMatchObject(EXPORTED_WORDS.map((word) => ({ ...word, id: null })));
});

test('what is added to a note in Anki is no meaning', async () => {
  const back = '[EN]&nbsp;<b>pear</b>, nashi[sound:a.mp3]<div>sounds like bay</div>';
  const { words } = await listOf(`#separator:tab\n#html:true\n#guid column:3\n배\t${back}\ttyphoon:a`);
  expect(words).toMatchObject([{ id: 'a', meanings: { en: ['pear, nashi'] }, note: 'sounds like bay' }]);
});

test('the Anki export of 0.1.0 is read by its column names', async () => {
  const text = [
    '#separator:tab\n#html:true\n#guid column:8\n#tags column:9',
    '#columns:Korean\tBack\tFrench\tEnglish\tKorean variants\tNote\tTheme\tTyphoon ID\tTags',
    '배\tbateau<br>boat, ship\tbateau\tboat | ship\t\t\tat sea\ttyphoon:b\tat_sea',
  ];
  expect((await listOf(text.join('\n'))).words).toMatchObject(HOMONYMS.slice(1));
});

test('a note whose back we did not write has no id, so it replaces no word', async () => {
  const { words } = await listOf('#html:true\n#guid column:1\ntyphoon:b\t배\tbateau<br>boat');
  expect(words).toMatchObject([{ korean: '배', id: null }]);
});
