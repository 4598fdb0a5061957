import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { type DrillMaterial, drillQuestions } from '../../rules/grammar/drills.ts';
import {
  DRILL_KINDS,
  type DrillKind,
  type DrillQuestion,
  markDrill,
} from '../../rules/grammar/drills/question.ts';
import { createRandom } from '../../rules/random.ts';
import { DICTIONARY } from '../words/dictionary.ts';
import { BUILT_IN_DECKS, toWord } from '../words/index.ts';
import { GRAMMAR_POINTS } from './index.ts';

const builtIn = BUILT_IN_DECKS.flatMap(({ words }) => words.map(toWord));
const NEWCOMER: DrillMaterial = { words: [], builtIn, sentences: [], dictionary: DICTIONARY };
const knowing = (...words: string[]): DrillMaterial => ({
  ...NEWCOMER,
  builtIn: [],
  words: words.flatMap((korean) => DICTIONARY.sensesOf(korean).slice(0, 1)),
});
const draw = (kind: DrillKind, count: number, material = NEWCOMER, seed = 1): DrillQuestion[] =>
  drillQuestions(kind, count, material, createRandom(seed));

const MANY = new Map<DrillKind, DrillQuestion[]>();

describe.each(DRILL_KINDS)('the %s drill', (kind) => {
  it('accepts its answers however they are spaced, and explains its slips', () => {
    const material = {
      ...NEWCOMER,
      words: builtIn,
      sentences: GRAMMAR_POINTS.flatMap(({ sentences }) => sentences),
    };
    for (const question of draw(kind, 40, material)) {
      expect(question.answers.join('')).toMatch(/^[가-힣 ]+$/);
      for (const answer of question.answers) {
        expect(markDrill(question, `${answer}.`)).toMatchObject({ right: true, misspaced: false });
        expect(markDrill(question, answer.replaceAll(' ', '')).right).toBe(true);
      }
      for (const { answer } of question.slips) expect(markDrill(question, answer).slip).not.toBeNull();
      expect(markDrill(question, '').right).toBe(false);
    }
  });

  it('is the same for a seed, and serves a newcomer', () => {
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        expect(draw(kind, 3, NEWCOMER, seed)).toEqual(draw(kind, 3, NEWCOMER, seed));
      }),
      { numRuns: 10 },
    );
    expect(new Set(draw(kind, 10).map(({ answers }) => answers[0])).size).toBeGreaterThan(6);
  });
});

it.each([
  ['prices', '3,500원', '삼천오백 원', '3500원', /Hangeul/],
  ['prices', '10,000원', '만 원', '일만 원', /일 is not said/],
  ['prices', '25,000원', '이만 오천 원', '이십오천 원', /Ten thousand/],
  ['times', '2:30', '두 시 반', '이 시 삼십 분', /native/],
  ['times', '2:30', '오후 두 시 삼십 분', '두 시 서른 분', /Sino/],
  ['times', '15:00', '오후 세 시', '오전 세 시', /before noon/],
  ['dates', '6월 10일', '유월 십일', '육월 십 일', /June/],
  ['counters', '책 × 3', '책 세 권', '책 삼 권', /native/],
  ['counters', '고양이 × 2', '고양이 두 마리', '고양이 둘 마리', /Before a counter/],
  ['counters', '고양이 × 2', '두 마리', '고양이 두 명', /counts people/],
] as const)('%s: %s is %s, not %s', (kind, prompt, right, wrong, why) => {
  if (!MANY.has(kind)) MANY.set(kind, draw(kind, 1500));
  const question = MANY.get(kind)!.find((candidate) => candidate.prompt === prompt)!;
  expect(markDrill(question, right).right).toBe(true);
  expect(markDrill(question, wrong).slip?.en).toMatch(why);
});

describe('conjugation', () => {
  it('keeps to the learner’s verbs and to the forms that they have met', () => {
    const answersOf = (material: DrillMaterial): Set<string | undefined> =>
      new Set(draw('conjugation', 40, material).map(({ answers }) => answers[0]));
    const { sentences } = GRAMMAR_POINTS.find(({ id }) => id === 'past')!;
    expect(answersOf(knowing('듣다'))).toEqual(new Set(['들어요']));
    expect(answersOf({ ...knowing('듣다'), sentences })).toEqual(new Set(['들어요', '들었어요']));
  });

  it('favours irregular verbs, and says when one is taken for regular', () => {
    const material = knowing('듣다', '먹다');
    const questions = Array.from({ length: 200 }, (_, seed) => draw('conjugation', 1, material, seed)).flat();
    const irregular = questions.filter(({ prompt }) => prompt === '듣다');
    expect(irregular.length).toBeGreaterThan(140);
    expect(markDrill(irregular[0]!, '듣어요').slip?.en).toBe('듣다 is irregular.');
    expect(irregular[0]!.explanation.en).toContain('ㄷ becomes ㄹ');
  });
});
