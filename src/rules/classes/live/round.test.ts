import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { at, sum } from '../../lists.ts';
import { modesFor } from '../../modes/modes.ts';
import { anyPlan, word } from '../../testing/plans.ts';
import { ALL_WORDS } from '../../runs/items.ts';
import type { RunPlan } from '../../runs/plan.ts';
import { replayRun } from '../../runs/replay.ts';
import { advance, startRun } from '../../runs/run.ts';
import { playRun } from '../../runs/typist/play-run.ts';
import { typistAt } from '../../runs/typist/typist.ts';
import { NO_DETAILS, type Word } from '../../words/word.ts';
import { dealItems, planRemainder, type Remainder } from './dealing.ts';
import { standingsOf } from './standings.ts';
import { addRun, EMPTY_TALLY, keyOf, type Tally } from './tally.ts';

const WORDS = [...'가나다라마바사아자차카타파하'].map((syllable, index): Word => ({
  ...NO_DETAILS,
  id: `w${index}`,
  korean: syllable,
  koreanVariants: [],
  meanings: { fr: [`mot ${index}`], en: [`word ${index}`] },
}));

function remainderOf(choices: Omit<Remainder, 'tally' | 'knownIds'>, tally = EMPTY_TALLY): RunPlan {
  const plan = planRemainder({ ...choices, tally, knownIds: new Set() });
  if (!plan) throw new Error('No word is left.');
  return plan;
}

describe('dealing', () => {
  const request = { source: ALL_WORDS, words: WORDS, lexicon: WORDS };

  it('gives both languages the same words in the same order, each once', () => {
    fc.assert(
      fc.property(
        fc.nat(),
        fc.constantFrom(...modesFor('class')),
        fc.integer({ min: 1, max: 30 }),
        (seed, mode, length) => {
          const keysIn = (language: 'fr' | 'en'): string[] =>
            dealItems({ ...request, seed, mode, length, language }).map(keyOf);
          expect(keysIn('fr')).toEqual(keysIn('en'));
          expect(new Set(keysIn('fr')).size).toBe(Math.min(length, WORDS.length));
        },
      ),
    );
  });

  it('keeps the slope of the mixed drill, however short the round', () => {
    const items = dealItems({
      ...request,
      source: 'mixed',
      seed: 1,
      mode: 'scribe',
      language: 'en',
      length: 5,
    });
    expect([...new Set(items.map(({ unit }) => unit))]).toEqual(['jamo', 'syllable', 'word']);
  });

  it('shows cards for the words that a pupil does not know, unless they only copy', () => {
    const items = [word('집'), word('물')];
    const remainder = {
      seed: 1,
      language: 'en',
      pace: 40,
      items,
      tally: EMPTY_TALLY,
      knownIds: new Set(['id:집']),
    } as const;
    expect(planRemainder({ ...remainder, mode: 'translator' })?.items.map(({ studied }) => studied)).toEqual([
      undefined,
      true,
    ]);
    expect(planRemainder({ ...remainder, mode: 'scribe' })?.items).toEqual(items);
  });
});

describe("a pupil's run", () => {
  it('drops the words in order and ends with all cleared, at any pace and speed', () => {
    fc.assert(
      fc.property(anyPlan, fc.integer({ min: 100, max: 400 }), (base, speed) => {
        const plan = remainderOf(base);
        const { log, summary } = playRun(plan, typistAt(Math.max(speed, plan.pace)), base.seed);
        const spawned = summary.commands.flatMap((command) =>
          command.type === 'spawn' ? command.block.item : [],
        );
        expect([...new Set(spawned)]).toEqual(plan.items.map((_, index) => index));
        expect(summary.ending).toBe('complete');
        expect(replayRun(plan, log, log.endedAt)).toEqual({ refusal: null, summary });
      }),
      { numRuns: 30 },
    );
  });

  it('knocks nobody out: words that land come back', () => {
    const plan = remainderOf({
      seed: 1,
      mode: 'scribe',
      language: 'en',
      pace: 300,
      items: [word('집'), word('물')],
    });
    const { run } = advance(startRun(plan), 60_000);
    expect(run.ending).toBeNull();
    expect(Math.min(...run.timesDropped)).toBeGreaterThan(1);
  });

  it('goes on after a break with the words that are left, and scores each once', () => {
    fc.assert(
      fc.property(anyPlan, fc.nat(8), (base, stopAfter) => {
        const first = playRun(
          remainderOf(base),
          typistAt(300),
          1,
          Math.min(stopAfter, base.items.length - 1),
        ).summary;
        const half = addRun(EMPTY_TALLY, first);
        const second = playRun(remainderOf(base, half), typistAt(300), 2).summary;
        const whole = addRun(half, second);
        expect(whole.cleared.toSorted()).toEqual(base.items.map(keyOf).toSorted());
        expect(whole.score).toBe(first.score + second.score);
        expect(planRemainder({ ...base, tally: whole, knownIds: new Set() })).toBeNull();
        expect(addRun(whole, playRun(remainderOf(base), typistAt(300), 3).summary)).toEqual(whole);
      }),
      { numRuns: 30 },
    );
  });

  it('scores a beginner who keeps their own pace like a typist eight times as fast', () => {
    const items = WORDS.map(({ korean }) => word(korean.repeat(3)));
    const scoreAt = (pace: number, speed: number): number =>
      sum(
        [1, 2, 3].map(
          (seed) =>
            playRun(
              remainderOf({ seed, mode: 'scribe', language: 'en', pace, items }),
              { ...typistAt(speed), slips: 0 },
              seed,
            ).summary.score,
        ),
      );
    expect(scoreAt(25, 25)).toBe(scoreAt(200, 200));
  });
});

describe('standings', () => {
  const LENGTH = 4;
  const anyTally: fc.Arbitrary<Tally> = fc.record({
    cleared: fc.subarray([...'abcd']),
    score: fc.constantFrom(0, 100, 400),
    keyCount: fc.constant(40),
    wrongKeys: fc.nat(4),
    keysPerMinute: fc.constantFrom(30, 200),
    setbacks: fc.nat(1),
  });

  it('rank by score, whatever the order of the class, and honour everyone who finishes', () => {
    fc.assert(
      fc.property(fc.array(anyTally), (all) => {
        const tallies = all.map((tally) => (tally.cleared.length > 0 ? tally : EMPTY_TALLY));
        const standings = standingsOf(tallies, LENGTH);
        expect(standingsOf(tallies.toReversed(), LENGTH)).toEqual(standings.toReversed());
        for (const [index, standing] of standings.entries()) {
          const { cleared, score } = at(tallies, index);
          expect(standing === null).toBe(cleared.length === 0);
          if (standing)
            expect(standing.rank).toBeGreaterThan(tallies.filter((other) => other.score > score).length);
          if (cleared.length === LENGTH) expect(standing?.honours).not.toEqual([]);
        }
      }),
    );
  });

  it('put accuracy before speed, and share a rank between equals', () => {
    const slow = { ...EMPTY_TALLY, cleared: [...'abcd'], score: 400, keyCount: 40, keysPerMinute: 30 };
    const hasty = { ...slow, wrongKeys: 8, keysPerMinute: 200 };
    expect(standingsOf([hasty, slow, slow], LENGTH)).toMatchObject([
      { rank: 3, accuracy: 80, honours: ['swift', 'tenacious'] },
      { rank: 1, accuracy: 100, honours: ['sharp'] },
      { rank: 1 },
    ]);
  });
});
