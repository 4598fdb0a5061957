import { describe, expect, test } from 'vitest';
import { DAY_MS } from '../../../rules/time.ts';
import { fileOf, fixture, listOf } from './testing/files.ts';
import { ankiPackage, BASIC, COLLECTION_CREATED_AT } from './testing/packages.ts';
import { readZipFile } from './zip-file.ts';

test('a package made by Anki gives each skill the card that asks it, with its FSRS state', async () => {
  const { words } = await listOf(fixture('anki/studied.apkg'));
  const card = (days: number): object => ({
    intervalDays: 10 + days,
    memory: { stability: 20.5 + days, difficulty: 7.25 },
    reviewedAt: expect.any(Number),
  });
  // The first two cards of 물 only play a sound, and are due in 300 and 200 days.
  expect(words).toMatchObject([
    { korean: '물', anki: { interpreter: card(0), translator: card(30) } },
    { korean: '학교', meanings: { en: ['school'] }, anki: { interpreter: card(1) } },
    { korean: '친구', meanings: { en: ['friend'] }, anki: { interpreter: card(2) } },
  ]);
  expect(words[2]?.examples).toEqual([
    { korean: '학교에서 친구를 만나요.', fr: '', en: 'I meet a friend at school.' },
  ]);
});

test('each sound stays in the field that holds it', async () => {
  const { tables } = await readZipFile(fileOf(fixture('anki/studied.apkg')), {}, () => {});
  expect(tables[0]).toMatchObject({
    columnNames: ['Korean', 'English', 'Audio'],
    rows: [{ cells: ['물', 'water', '[sound:silence.wav]'] }],
  });
});

test('of the cards that ask the same thing, the first due counts, unless it is suspended', async () => {
  const type = { ...BASIC, questions: ['{{Front}}', '{{text:Front}}', '<b>{{Front}}</b>'] };
  const cards = [90, 5, 1].map((due) => ({ type: 2, queue: due === 1 ? -1 : 2, due, ivl: 9 }));
  const { words } = await listOf(ankiPackage([{ type, fields: ['물', 'water'], cards }]));
  expect(words[0]?.anki).toEqual({
    translator: expect.objectContaining({ dueAt: COLLECTION_CREATED_AT + 5 * DAY_MS, suspended: false }),
  });
});

test('a word that Anki only ever played has no schedule', async () => {
  const type = { name: 'Listening', fields: ['Korean', 'English', 'Audio'], questions: ['{{Audio}}'] };
  const note = {
    type,
    fields: ['물', 'water', '[sound:a.mp3]'],
    cards: [{ type: 2, queue: 2, due: 9, ivl: 9 }],
  };
  expect((await listOf(ankiPackage([note]))).words).toMatchObject([{ korean: '물', anki: null }]);
});

describe('a cloze note', () => {
  test.each([
    ['a meaning on the back', '저는 {{c1::포도}}를 먹어요\tgrape', [['포도', 'grape', '저는 포도를 먹어요']]],
    ['a hint', '<b>{{c1::포도::grape}}</b>를 먹어요[sound:a.mp3]\t', [['포도', 'grape', '포도를 먹어요']]],
    [
      'a meaning for each gap',
      '{{c1::포도}}와 {{c2::배}}를 사요\tgrape, pear',
      [
        ['포도', 'grape', '포도와 배를 사요'],
        ['배', 'pear', '포도와 배를 사요'],
      ],
    ],
    ['a word of the dictionary', '{{c1::학교}}에 가요\tI go to school.', [['학교', 'school', '학교에 가요']]],
    [
      'nothing but a translation',
      '학교에 {{c1::갔어요}}\tI went to school.',
      [['학교에 갔어요', 'I went to school.', undefined]],
    ],
    ['a remark under it', '{{c1::포도}}를 먹어요<br>lesson two\tgrape', [['포도', 'grape', '포도를 먹어요']]],
    ['no sentence', '{{c1::포도}}\tgrape', [['포도', 'grape', undefined]]],
  ])('is read with %s', async (_, note, expected) => {
    const { words } = await listOf(`#separator:tab\n#html:true\n${note}`);
    expect(
      words.map(({ korean, meanings, examples }) => [korean, meanings.en[0], examples[0]?.korean]),
    ).toEqual(expected);
  });
});
