import { describe, expect, it } from 'vitest';
import type { GrammarRoundRequest } from '../../api/grammar.ts';
import { GRAMMAR_COURSE } from '../../content/grammar/course.ts';
import { DRILL_KINDS } from '../../rules/grammar/drills/question.ts';
import { GRAMMAR_REWARDS, ROUNDS } from '../../rules/grammar/tuning.ts';
import { GRADING } from '../../rules/learning/memory/tuning.ts';
import { at, sum } from '../../rules/lists.ts';
import { DAY_MS } from '../testing/clock.ts';
import {
  dealRound,
  MS_AN_ANSWER,
  playRound,
  questionsOf,
  rightAnswerOf,
  sendAnswer,
} from '../testing/grammar.ts';
import { type Guest, sharedWorld } from '../testing/world.ts';

const world = await sharedWorld();
const { guest, clock } = world;

const FIRST = at(GRAMMAR_COURSE, 0);
const BUT = GRAMMAR_COURSE.find(({ pattern }) => pattern === '-지만')!;
const PRACTICE = { kind: 'practice', pointId: FIRST.id } as const;
const REVIEW = { kind: 'review' } as const;
const PRICES = { kind: 'drill', drill: 'prices' } as const;

const play = (player: Guest, request: GrammarRoundRequest, answerOf = rightAnswerOf) =>
  playRound(world, player, request, answerOf);
const badgeOf = (player: Guest) => player.call('GET /api/app/review/due', { query: {} });
const beginnerOf = async (player: Guest) => at(await player.call('GET /api/app/progress/levels'), 0);

/** Practised the first point yesterday. */
async function student(): Promise<Guest> {
  clock.startNextDay();
  const player = await guest();
  await play(player, PRACTICE);
  clock.advance(DAY_MS);
  return player;
}

it('lists the points in order, with plain sentences', async () => {
  const points = await (await guest()).call('GET /api/grammar');
  expect(points.map(({ id }) => id)).toEqual(GRAMMAR_COURSE.map(({ id }) => id));
  expect(Object.keys(at(points, 0))).toEqual(['id', 'pattern', 'name', 'sentences']);
  expect(points.flatMap(({ sentences }) => sentences).filter(({ korean }) => /[[\]]/.test(korean))).toEqual(
    [],
  );
});

it('has a page for a point, which names its contrasts', async () => {
  const page = await (await guest()).call('GET /api/app/grammar/:id', { params: { id: 'place-of-action' } });
  expect(page).toMatchObject({ pattern: '에서', state: 'new', dueInDays: null });
  expect(page.contrasts.map(({ id }) => id)).toContain('place');
});

describe('a round', () => {
  it('mixes in a contrast, ends on whole sentences, and sends no answer ahead', async () => {
    const round = await dealRound(await guest(), { kind: 'practice', pointId: 'place-of-action' });
    const questions = await questionsOf(world, round);
    expect(new Set(questions.map(({ pointId }) => pointId))).toEqual(new Set(['place', 'place-of-action']));
    expect(round.prompts.map(({ kind }) => kind).slice(-3)).toEqual(['gap', 'sentence', 'sentence']);
    expect(JSON.stringify(round)).not.toContain(rightAnswerOf(at(questions, questions.length - 1)));
  });

  it('pays once, and counts for the time and the streak', async () => {
    clock.startNextDay();
    const player = await guest();
    const round = await play(player, PRACTICE);
    const xp = sum(round.prompts.map(({ kind }) => GRAMMAR_REWARDS.xp[kind]));
    expect(round.outcome).toMatchObject({ xp, points: [{ id: FIRST.id, state: 'learning', dueInDays: 1 }] });
    expect(await sendAnswer(player, round, round.prompts.length - 1, '')).toEqual(round);
    expect(await player.call('GET /api/app/ledger', { query: {} })).toMatchObject([{ xp }]);
    expect(await player.call('GET /api/app/progress')).toMatchObject({
      streak: { current: 1 },
      days: [{ runs: 1, playMs: round.prompts.length * MS_AN_ANSWER }],
    });
  });

  it('gives a typo one more try, which a repeated request does not use up', async () => {
    const player = await guest();
    const round = await dealRound(player, PRICES);
    const [first = '', second = ''] = (await questionsOf(world, round)).map(rightAnswerOf);
    await sendAnswer(player, round, 0, `${first}ㅋ`);
    expect(await sendAnswer(player, round, 0, `${first}ㅋ`)).toMatchObject({ slip: `${first}ㅋ`, marks: [] });
    await sendAnswer(player, round, 0, first, true);
    await sendAnswer(player, round, 1, `${second}ㅋ`);
    await sendAnswer(player, round, 1, `${second}ㅋ`, true);
    const resumed = await dealRound(player, PRICES);
    expect(resumed).toMatchObject({
      id: round.id,
      slip: null,
      marks: [{ isRight: true }, { isRight: false }],
    });
  });

  it('asks again for right Korean that gets round the point, at no cost', async () => {
    const player = await guest();
    const round = await dealRound(player, { kind: 'practice', pointId: BUT.id });
    const questions = await questionsOf(world, round);
    const index = questions.findIndex(({ pointId }) => pointId === BUT.id);
    for (const [number, question] of questions.slice(0, index).entries())
      await sendAnswer(player, round, number, rightAnswerOf(question));
    const { answers } = at(questions, index);
    const other = answers.find((answer) => answer.endsWith('데')) ?? '';
    expect(await sendAnswer(player, round, index, other)).toMatchObject({ slip: other, avoided: '-지만' });
    const { marks, avoided } = await sendAnswer(player, round, index, at(answers, 0), true);
    expect([at(marks, index).isRight, avoided]).toEqual([true, null]);
  });

  it('refuses an answer out of turn, a NUL, an unknown point and an empty review', async () => {
    const player = await guest();
    const round = await play(player, PRACTICE);
    await expect(sendAnswer(player, round, round.prompts.length, '네')).rejects.toThrow(/the last one is/);
    await expect(sendAnswer(player, await dealRound(player, PRICES), 1, '네')).rejects.toThrow(
      /question 0 first/,
    );
    await expect(sendAnswer(player, round, 0, '\0')).rejects.toThrow(/control character/);
    await expect(dealRound(player, { ...PRACTICE, pointId: 'none' })).rejects.toThrow(/no grammar point/);
    await expect(dealRound(player, REVIEW)).rejects.toThrow(/No grammar point is due/);
  });

  it('deals every drill, and stops paying at the daily limit', async () => {
    clock.startNextDay();
    const player = await guest();
    const outcomes = [];
    for (const drill of [...DRILL_KINDS, 'prices'] as const)
      outcomes.push((await play(player, { kind: 'drill', drill })).outcome);
    expect(sum(outcomes.map((outcome) => outcome?.xp ?? 0))).toBe(
      GRAMMAR_REWARDS.answersADay * GRAMMAR_REWARDS.xp.drill,
    );
    expect(outcomes.at(-1)).toMatchObject({ isCapped: true, points: [] });
  });
});

describe('a practised point', () => {
  it('counts in the badge, is learned and held once reviewed, and fades', async () => {
    const player = await student();
    expect([(await badgeOf(player)).count, (await beginnerOf(player)).grammar.held]).toEqual([1, 0]);
    const { outcome, prompts } = await play(player, REVIEW);
    expect([prompts.length, outcome?.points[0]?.state]).toEqual([ROUNDS.review.questions, 'learned']);
    expect([(await badgeOf(player)).count, (await beginnerOf(player)).grammar.held]).toEqual([0, 1]);
    clock.advance(30 * DAY_MS);
    expect((await beginnerOf(player)).grammar.held).toBe(0);
    expect((await dealRound(player, REVIEW)).prompts.map(({ kind }) => kind).sort()).toEqual([
      'gap',
      'sentence',
    ]);
  });

  it('comes back the next day if it is missed', async () => {
    const { outcome } = await play(await student(), REVIEW, () => '');
    expect(outcome).toMatchObject({ xp: 0, points: [{ state: 'learning', dueInDays: 1 }] });
  });

  it('stays due after more practice, and rests first', async () => {
    const player = await student();
    await play(player, PRACTICE);
    expect(await badgeOf(player)).toEqual({ count: 0, nextInMs: GRADING.justShownMs });
    clock.advance(GRADING.justShownMs);
    expect(await badgeOf(player)).toEqual({ count: 1, nextInMs: null });
  });
});

it('offers a point once its words are known, and one a day', async () => {
  clock.startNextDay();
  const player = await guest();
  const nextId = async () => (await player.call('GET /api/app/review/grammar')).next?.id;
  expect(await nextId()).toBeUndefined();
  const wordIds = [...new Set(GRAMMAR_COURSE.slice(0, 2).flatMap((point) => point.wordIds))];
  await player.call('PUT /api/app/word-marks', { body: { wordIds, mark: 'known' } });
  const levels = await player.call('GET /api/app/progress/levels');
  expect([await nextId(), sum(levels.map(({ words }) => words.held))]).toEqual([FIRST.id, wordIds.length]);
  await play(player, PRACTICE);
  expect(await nextId()).toBeUndefined();
  clock.advance(DAY_MS);
  expect(await nextId()).toBe(at(GRAMMAR_COURSE, 1).id);
});
