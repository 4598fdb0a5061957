import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { at, sum } from '../../lists.ts';
import { wordKey } from '../../runs/rewards.ts';
import { REWARDS } from '../../runs/tuning.ts';
import { NO_DETAILS, type Word } from '../../words/word.ts';
import { prizesOf } from './festival.ts';
import { quizRewardsOf } from './rewards.ts';
import { dealRound, type Question } from './round.ts';
import { confusableIn } from '../../words/confusable.ts';
import { FESTIVAL, QUIZ } from './tuning.ts';

function word(korean: string, en: string[], fr: string[] = en, koreanVariants: string[] = []): Word {
  return { ...NO_DETAILS, id: korean + en.join(), korean, koreanVariants, meanings: { en, fr } };
}

function count(paid: Map<string, number>, keys: readonly string[]): void {
  for (const key of keys) paid.set(key, (paid.get(key) ?? 0) + 1);
}

describe('confusable words', () => {
  const lexicon = {
    pear: word('배', ['pear']),
    boat: word('배', ['boat', 'ship']),
    ship: word('선박', ['vessel', 'a ship']),
    hisBrother: word('형', ['older brother (of a man)']),
    herBrother: word('오빠', ['older brother (of a woman)']),
    key: word('열쇠', ['door key'], ['clé'], ['키']),
    height: word('키', ['height']),
    river: word('강', ['river'], ['rivière']),
    stream: word('개울', ['stream'], ['Rivière']),
  };
  const areConfusable = confusableIn(Object.values(lexicon));

  it.each([
    ['pear', 'boat', true],
    ['boat', 'ship', true],
    ['pear', 'ship', true],
    ['hisBrother', 'herBrother', true],
    ['key', 'height', true],
    ['river', 'stream', true],
    ['river', 'boat', false],
    ['pear', 'height', false],
  ] as const)('%s and %s: %s', (one, other, expected) => {
    expect(areConfusable(lexicon[one], lexicon[other])).toBe(expected);
    expect(areConfusable(lexicon[other], lexicon[one])).toBe(expected);
  });
});

describe('what a round pays', () => {
  const theme = [...'가나다라마바사아자차카타파하'].map((korean, index) => word(korean, [`thing ${index}`]));
  const areConfusable = confusableIn(theme);
  const deal = (seed: number): Question[] =>
    dealRound({ seed, language: 'en', theme, lexicon: theme, areConfusable });

  it('is nothing under the pass mark, and less than typing above it', () => {
    const questions = deal(1);
    expect(quizRewardsOf(questions.slice(0, QUIZ.passMark - 1), new Map())).toEqual({
      xp: 0,
      mana: 0,
      paidKeys: [],
      shortfall: 'below_pass_mark',
    });
    const { xp, mana, shortfall } = quizRewardsOf(questions, new Map());
    expect([xp, mana, shortfall]).toEqual([10, 5, null]);
    expect(xp).toBeLessThan(questions.length * REWARDS.block.word.xp);
    expect(mana).toBeLessThan(questions.length * REWARDS.block.word.mana);
  });

  it('leaves out a word that typing has used up', () => {
    const questions = deal(2);
    const { direction, choices, right } = at(questions, 0);
    const paid = new Map([[wordKey(direction, at(choices, right).id), REWARDS.timesADay]]);
    expect(quizRewardsOf(questions, paid)).toMatchObject({ xp: 9, mana: 4, shortfall: 'words_spent' });
  });

  it('stays within the daily limits however many rounds are played', () => {
    fc.assert(
      fc.property(fc.array(fc.nat(), { minLength: 8, maxLength: 20 }), (seeds) => {
        const paid = new Map<string, number>();
        const gains = seeds.map((seed) => {
          const { xp, paidKeys } = quizRewardsOf(deal(seed), paid);
          count(paid, paidKeys);
          return xp;
        });
        expect(gains.filter((xp) => xp > 0).length).toBeLessThanOrEqual(QUIZ.paidRoundsADay);
        const timesByWord = [...paid].filter(([key]) => key.includes(':word:')).map(([, times]) => times);
        expect(Math.max(...timesByWord)).toBeLessThanOrEqual(REWARDS.timesADay);
        expect(sum(gains)).toBe(sum(timesByWord));
      }),
    );
  });
});

describe('festival prizes', () => {
  it('are each won once a festival, and only so many a day', () => {
    const runs = fc.array(fc.record({ festival: fc.nat(4), clears: fc.nat(40) }), { maxLength: 30 });
    fc.assert(
      fc.property(runs, (played) => {
        const paid = new Map<string, number>();
        const won: [festival: number, clears: number][] = [];
        for (const { festival, clears } of played) {
          const held = won.filter(([where]) => where === festival).map(([, goal]) => goal);
          const { prizes, paidKeys } = prizesOf(clears, held, paid);
          count(paid, paidKeys);
          for (const prize of prizes) won.push([festival, prize.clears]);
        }
        const reached = new Set(
          played.flatMap(({ festival, clears }) =>
            FESTIVAL.prizes
              .filter((prize) => prize.clears <= clears)
              .map((prize) => `${festival},${prize.clears}`),
          ),
        );
        expect(won.length).toBe(Math.min(reached.size, FESTIVAL.prizesADay));
        for (const prize of won) expect(reached.delete(prize.join())).toBe(true);
      }),
    );
  });
});
