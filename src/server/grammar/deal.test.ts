import { expect, it } from 'vitest';
import { GRAMMAR_POINTS } from '../../content/grammar/index.ts';
import { DICTIONARY } from '../../content/words/dictionary.ts';
import { markAnswer } from '../../rules/grammar/marking.ts';
import type { Question } from '../../rules/grammar/question.ts';
import { ROUNDS } from '../../rules/grammar/tuning.ts';
import { createRandom } from '../../rules/random.ts';
import { dealQuestions } from './deal.ts';

const NEWCOMER = { now: 0, today: 0, timeZone: null, memories: new Map() };

function practiceOf(pointId: string, seed: number): Question[] {
  return dealQuestions(
    { kind: 'practice', pointId },
    NEWCOMER,
    { words: [], builtIn: [] },
    createRandom(seed),
  );
}

function gap(answer: string): Question {
  const task = { fr: '', en: '' };
  const prompt = { kind: 'gap', task, before: '', after: '', cues: [], translation: null } as const;
  return { prompt, pointId: null, answers: [answer], slips: [], explanation: task };
}

it('accepts the answers of every point’s questions, and they fit the field', () => {
  const questions = GRAMMAR_POINTS.flatMap(({ id }, seed) => practiceOf(id, seed));
  const refused = questions.flatMap((question) =>
    question.answers.filter(
      (answer) => answer.length > ROUNDS.longestAnswer || !markAnswer(question, answer, DICTIONARY).right,
    ),
  );
  expect(refused).toEqual([]);
});

it.each([
  ['먹었어요', '먹어요', { word: '먹다', typedForm: { en: 'present, polite style' } }],
  ['학교에서', '학교에', { word: '학교', typed: '학교에', wanted: '학교에서' }],
  ['학교에', '학교', { word: '학교', typedForm: { en: '' } }],
  ['책을', '책를', { word: '책', typedForm: null }],
  ['들어요', '듣어요', { word: '듣다', typedForm: null }],
  ['먹고 싶어요', '먹고 싶었어요', { word: '먹다' }],
])('tells that %s was given in a wrong form as %s', (answer, typed, wrongForm) => {
  expect(markAnswer(gap(answer), typed, DICTIONARY)).toMatchObject({
    right: false,
    isTypo: false,
    wrongForm,
  });
});

it.each([
  ['마셨어요', false],
  ['멋었어요', true],
])('does not take %s for a form of 먹다', (typed, isTypo) => {
  expect(markAnswer(gap('먹었어요'), typed, DICTIONARY)).toMatchObject({
    right: false,
    isTypo,
    wrongForm: null,
  });
});
