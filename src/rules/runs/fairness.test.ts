import { describe, expect, it } from 'vitest';
import { judgeBlock } from '../learning/memory/grading.ts';
import { at } from '../lists.ts';
import type { Mode } from '../modes/modes.ts';
import { planOf } from '../testing/plans.ts';
import { Table } from '../testing/table.ts';
import { borrowDetails } from '../words/borrow-details.ts';
import { NO_DETAILS, type Word } from '../words/word.ts';
import { depthAt, landingOf } from './field.ts';
import { wordItems } from './items.ts';
import type { Item } from './plan.ts';
import { nudgeOf } from './synonyms.ts';
import { replayRun } from './replay.ts';
import { FAIRNESS, ONE_AT_A_TIME } from './tuning.ts';

function word(korean: string, fr: string[], koreanVariants: string[] = []): Word {
  return { id: korean, korean, koreanVariants, ...NO_DETAILS, meanings: { fr, en: [] } };
}

const together = word('함께', ['ensemble'], ['같이', '다함께']);
const fish = word('생선', ['poisson']);
const dessert = word('후식', ['dessert']);
const lexicon = [
  together,
  word('같이', ['avec'], ['함께']),
  word('더불어', ['ensemble'], ['더부러']),
  word('독', ['poison']),
  word('사막', ['désert']),
];

function itemOf(asked: Word, mode: Mode): Item {
  return at(wordItems([asked], { mode, language: 'fr', lexicon }), 0);
}

function play(item: Item, mode: Mode): Table {
  const plan = planOf([item], { mode, language: 'fr', kind: 'review' });
  const table = new Table({ ...plan, tuning: { ...plan.tuning, ...ONE_AT_A_TIME, practiceBlocks: 3 } });
  table.nextBlock();
  return table;
}

describe('a right synonym', () => {
  const item = itemOf(together, 'interpreter');

  it('is another headword, by a variant or a shared prompt, and a plain variant is none', () => {
    expect(item.answers).toEqual(['함께', '다함께']);
    expect(item.synonyms).toEqual(['같이', '더불어', '더부러']);
  });

  it('is the same for a player’s copy of the word, whose built-in spelling still clears', () => {
    const copy = borrowDetails({ ...word('다함께', ['tous ensemble']), id: 'own' }, together);
    expect(itemOf(copy, 'interpreter')).toMatchObject({
      answers: ['다함께', '함께'],
      synonyms: ['같이'],
    });
  });

  it.each(['같이\n', '같이 '])('leaves the block, with a nudge, and costs nothing (%j)', (keys) => {
    const table = play(item, 'interpreter').clear();
    const block = table.nextBlock();
    table.type(keys);
    expect(table.events.filter(({ type }) => type === 'synonym')).toMatchObject([{ text: '같이' }]);
    expect([table.cleared.length, table.run.streak, table.run.typing.text]).toEqual([1, 1, '']);
    expect(nudgeOf(table.run, block)).toEqual({ shown: 'ㅎ', hidden: 1 });

    const { summary, run } = table.wait(2000).type('함께\n');
    expect([run.streak, summary.wrongKeys]).toEqual([2, 0]);
    expect(judgeBlock({ plan: run.plan, summary }, at(table.cleared, 1))).toBe('good');
  });

  it('stops the fall for the time that it took, once', () => {
    const table = play(item, 'interpreter');
    const landing = (): number => landingOf(table.run.field, table.nextBlock());
    const before = landing();
    table.type('같이\n');
    expect(landing() - before).toBe(500 + FAIRNESS.readRemarkMs);
    const depth = depthAt(table.nextBlock(), table.run.now);
    table.type('같이\n');
    expect(depthAt(table.nextBlock(), table.run.now)).toBe(depth);
    expect(landing() - before).toBe(500 + FAIRNESS.readRemarkMs);
  });

  it('earns nothing: the word is failed if it is never found', () => {
    const { summary, run } = play(item, 'interpreter').type('같이\n').wait(60_000);
    expect(judgeBlock({ plan: run.plan, summary }, at(summary.results, 0))).toBe('again');
  });

  it('clears once the player has accepted it, as it does on a ticket with no synonyms', () => {
    const own = { ...item, answers: [...item.answers, '같이'] };
    for (const accepting of [own, { ...own, synonyms: undefined }])
      expect(play(accepting, 'interpreter').type('같이\n').cleared).toHaveLength(1);
  });
});

describe('a one-letter slip', () => {
  it.each(['poissson', 'pisson', 'poissom', 'piosson', 'le poisso'])('is forgiven: %s', (typed) => {
    const table = play(itemOf(fish, 'translator'), 'translator').clear();
    table.nextBlock();
    const { summary, run, cleared } = table.wait(1500).type(`${typed}\n`);
    expect([cleared[1]?.spelling, run.streak]).toEqual(['poisson', 2]);
    expect(summary.wrongKeys).toBeLessThanOrEqual(1);
    expect(judgeBlock({ plan: run.plan, summary }, at(cleared, 1))).toBe('good');
  });

  it.each([
    ['another word’s answer', fish, 'poison'],
    ['one with its article', fish, 'le poison'],
    ['one with accents', dessert, 'désert'],
    ['two slips', fish, 'poisonn e'],
    ['a short answer', word('달', ['la lune']), 'la dune'],
    ['another number', word('만', ['10000 wons']), '20000 wons'],
  ])('is not %s', (_, asked, typed) => {
    expect(play(itemOf(asked, 'translator'), 'translator').edit(typed).send('submit').cleared).toEqual([]);
  });

  it('is not forgiven in Korean, nor on a ticket that does not say so', () => {
    const stored = { ...itemOf(fish, 'translator'), forgives: undefined };
    expect(play(stored, 'translator').type('poissom\n').cleared).toEqual([]);
    expect(play(itemOf(fish, 'interpreter'), 'interpreter').type('생성\n').cleared).toEqual([]);
  });
});

it.each([
  ['interpreter', together, '같이\n함께\n'],
  ['translator', fish, 'poison\npoissom\n'],
] as const)('the server replays %s from the stored plan alone', (mode, asked, keys) => {
  const table = play(itemOf(asked, mode), mode).type(keys).send('quit');
  const stored = JSON.parse(JSON.stringify(table.run.plan)) as typeof table.run.plan;
  expect(table.cleared).toHaveLength(1);
  expect(replayRun(stored, table.log, Infinity)).toEqual({ refusal: null, summary: table.summary });
});
