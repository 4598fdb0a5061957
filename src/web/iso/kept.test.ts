import { expect, it, onTestFinished, vi } from 'vitest';
import { Kept } from './kept.ts';
import { KEPT_MS } from './tuning.ts';

it('gives the same thing back after a short absence, and frees it after a long one or for another key', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const freed: number[] = [];
  const kept = new Kept<number>((thing) => freed.push(thing));
  let made = 0;
  const visit = (key: string, stayMs: number, awayMs: number): number => {
    const life = new AbortController();
    const thing = kept.borrow(key, () => ++made, life.signal);
    vi.advanceTimersByTime(stayMs);
    life.abort();
    vi.advanceTimersByTime(awayMs);
    return thing;
  };

  expect([visit('mina', 0, KEPT_MS - 1), visit('mina', 2 * KEPT_MS, 0)]).toEqual([1, 1]);
  expect(freed).toEqual([]);
  expect([visit('jun', 0, KEPT_MS), visit('jun', 0, 0)]).toEqual([2, 3]);
  expect(freed).toEqual([1, 2]);
});
