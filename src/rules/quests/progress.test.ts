import fc from 'fast-check';
import { expect, it } from 'vitest';
import { makesWay } from './daily.ts';
import { answer, fulfils, UNREAD, win } from './progress.ts';
import type { Puzzle } from './quest.ts';
import { rewardLeft } from './rewards.ts';

const PRICE: Puzzle = { task: { kind: 'pay' }, solution: [3500] };
const HUNT: Puzzle = { ...PRICE, hunt: { monster: 'frog' } };

it('never loses a quest, nor all its reward, to wrong tries', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 0, max: 3499 })), (tries) => {
      const missed = tries.reduce((progress, won) => answer(PRICE, progress, [won]), UNREAD);
      const solved = answer(PRICE, missed, [3500]);
      expect(solved).toMatchObject({ stage: 'done', misses: tries.length });
      expect(rewardLeft({ xp: 100, gold: 100 }, solved).gold).toBe(Math.max(40, 100 - 15 * tries.length));
    }),
  );
});

it('ends a hunt once it is both understood and won, in either order', () => {
  expect([answer(HUNT, UNREAD, [3500]).stage, win(UNREAD).stage]).toEqual(['hunting', 'reading']);
  expect([win(answer(HUNT, UNREAD, [3500])).stage, answer(HUNT, win(UNREAD), [3500]).stage]).toEqual([
    'done',
    'done',
  ]);
});

it('wants the monster asked for, struck mostly with the attack asked for', () => {
  const victory = { monster: 'frog', strikes: { melee: 3, ranged: 0, magic: 5 } } as const;
  expect(fulfils(victory, { monster: 'frog', attack: 'magic' })).toBe(true);
  expect(fulfils(victory, { monster: 'frog', attack: 'melee' })).toBe(false);
  expect(fulfils(victory, { monster: 'snake' })).toBe(false);
});

it('frees a place after a clock is corrected, but not for a change of time zone', () => {
  const done = answer(PRICE, UNREAD, [3500]);
  expect([101, 100, 99, 50].map((today) => makesWay(done, 100, today))).toEqual([true, false, false, true]);
});
