import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { anyPlan, type PlanChoices, planOf, word } from '../../testing/plans.ts';
import { Table } from '../../testing/table.ts';
import { playRun } from '../../runs/typist/play-run.ts';
import { typistAt } from '../../runs/typist/typist.ts';
import { ONE_AT_A_TIME } from '../../runs/tuning.ts';
import { evidenceOf } from './evidence.ts';
import { isNearMiss } from '../../answers/near-miss.ts';

const cat = word('chat', '고양이');
const meat = word('viande', '고기');

function facing(items = [cat], choices: PlanChoices = {}): Table {
  const table = new Table(
    planOf(items, { kind: 'review', mode: 'interpreter', tuning: ONE_AT_A_TIME, ...choices }),
  );
  table.nextBlock();
  return table;
}

const both = (): Table => Table.showing([cat, meat], { mode: 'interpreter' });

function verdictsOf(table: Table, busyUntil: number[] = []): string[] {
  const played = { plan: table.run.plan, summary: table.send('quit').summary, busyUntil };
  return evidenceOf(played, 0).map(({ verdict }) => verdict);
}

function letLand(table: Table): Table {
  while (table.summary.results.length === 0) table.wait(100);
  return table;
}

const PLAYS: [string, (table: Table) => Table, string][] = [
  ['an instant answer', (table) => table.type('고양이\n'), 'easy'],
  ['a moment’s thought', (table) => table.wait(2000).type('고양이\n'), 'good'],
  ['a long search', (table) => table.wait(6000).type('고양이\n'), 'hard'],
  ['a slip, erased', (table) => table.type('고ㅁ\b양이\n'), 'hard'],
  ['a slip, noticed late', (table) => table.type('곰ㅁ\b\b고양이\n'), 'hard'],
  ['a slip, submitted', (table) => table.type('고양아\n고양이\n'), 'hard'],
  ['guessing key by key', (table) => table.type('ㄴ\bㄷ\bㄹ\b고양이\n'), 'again'],
  ['another word first', (table) => table.type('강아지\n고양이\n'), 'again'],
  ['a hint', (table) => table.send('hint').type('고양이\n'), 'again'],
  ['a hint, then quitting', (table) => table.send('hint'), 'again'],
  ['a landing', letLand, 'again'],
  ['a pause', (table) => table.send('pause').type('고양이\n'), 'paused'],
  ['a pause, then a landing', (table) => letLand(table.send('pause')), 'paused'],
];

describe.each(['review', 'practice', 'classic'] as const)('in %s', (kind) => {
  it.each(PLAYS)('judges %s', (_, play, verdict) => {
    const expected = kind === 'classic' && verdict === 'again' ? 'under_pressure' : verdict;
    expect(verdictsOf(play(facing([cat], { kind })))).toEqual([expected]);
  });
});

describe('the wait for the first key', () => {
  it('allows for a slow typist', () => {
    expect(verdictsOf(facing([cat], { pace: 25 }).wait(4000).type('고양이\n', 2400))).toEqual(['good']);
  });

  it('allows for the speed shown rather than the pace chosen', () => {
    const long = word('bonjour', '안녕하세요');
    expect(verdictsOf(facing([long], { pace: 25 }).wait(6000).type('안녕하세요\n'))).toEqual(['hard']);
  });

  it('starts when the block before is done, even if both begin alike', () => {
    expect(verdictsOf(both().wait(6000).type('고양이\n고기\n'))).toEqual(['hard', 'good']);
    expect(verdictsOf(both().type('고양이\n').wait(6000).type('고기\n'))).toEqual(['easy', 'hard']);
  });

  it('leaves out a duel’s attack', () => {
    expect(verdictsOf(facing().wait(6000).type('고양이\n'), [5000])).toEqual(['good']);
  });
});

describe('no grade comes of', () => {
  it('a word on a study card, whether or not it fell', () => {
    const studied = [cat, meat].map((item) => ({ ...item, studied: true as const }));
    expect(verdictsOf(facing(studied).clear())).toEqual(['just_shown', 'just_shown']);
  });

  it('a second block, after the first has shown the answer', () => {
    expect(verdictsOf(letLand(facing()).clear(2))).toEqual(['again']);
  });

  it('a block that was left falling', () => {
    expect(verdictsOf(facing().type('고'))).toEqual([]);
  });

  it('a block that landed while the player typed another', () => {
    const table = Table.showing([cat, meat], { mode: 'interpreter', tuning: { fallBaseMs: 5000 } });
    expect(verdictsOf(table.type('고').type('기\n', 1200).wait(300))).toEqual(['under_pressure', 'easy']);
  });

  it.each(['lesson', 'placement'] as const)('a %s', (kind) => {
    expect(verdictsOf(facing([cat], { kind }).clear())).toEqual([]);
  });
});

describe('a slip', () => {
  it('is not the answer of a landed block, typed too late', () => {
    const table = letLand(facing([cat, { ...word('chien', '개'), after: 1 }])).wait(2000);
    expect(verdictsOf(table.type('고양이\n개\n'))).toEqual(['again', 'good']);
  });

  it('counts once when an input method rewrites the syllable', () => {
    const table = facing().edit('고').wait(100).edit('곰').wait(100).edit('').edit('고먀');
    expect(table.send('quit').summary.results).toMatchObject([{ slips: 1 }]);
  });

  it('is any one key changed, added or dropped, and never two added', () => {
    const text = fc.stringMatching(/^[a-d]{0,6}$/);
    fc.assert(
      fc.property(text, text, (start, end) => {
        for (const typed of [`${start}x${end}`, `${start}xy${end}`, start + end])
          expect(isNearMiss(typed, `${start}y${end}`)).toBe(true);
        expect(isNearMiss(`${start}yx${end}`, `${start}xy${end}`)).toBe(true);
        expect(isNearMiss(`x${start}x${end}`, start + end)).toBe(false);
      }),
    );
  });
});

it('any run judges a word once at most, never Again in Classic, and nothing in Scribe', () => {
  fc.assert(
    fc.property(anyPlan, fc.constantFrom(20, 200), (plan, speed) => {
      const { summary } = playRun(plan, { ...typistAt(speed), slips: 200 }, plan.seed, 10);
      const evidence = evidenceOf({ plan, summary }, 0);
      expect(new Set(evidence.map(({ wordId }) => wordId)).size).toBe(evidence.length);
      expect(evidence.length === 0).toBe(plan.mode === 'scribe');
      if (plan.kind === 'classic') expect(evidence.map(({ verdict }) => verdict)).not.toContain('again');
    }),
    { numRuns: 40 },
  );
});

it('does not fail a spoken block that landed before it had its turn to sound', () => {
  const verdictsIn = (mode: 'dictation' | 'interpreter') => {
    const table = Table.showing(['집', '물'], { mode, pace: 40, tuning: { fallBaseMs: 20_000 } }).wait(
      20_500,
    );
    return evidenceOf({ plan: table.run.plan, summary: table.summary }, 0).map(({ verdict }) => verdict);
  };
  expect(verdictsIn('interpreter')).toEqual(['again', 'again']);
  expect(verdictsIn('dictation')).toEqual(['again', 'under_pressure']);
});
