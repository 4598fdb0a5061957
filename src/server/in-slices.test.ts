import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { inSlices } from './in-slices.ts';

let time = 0;
beforeEach(() => void vi.spyOn(performance, 'now').mockImplementation(() => time));
afterEach(() => void vi.restoreAllMocks());

/** Each step takes longer than a slice. */
function* work(name: string, steps: number, done: string[]): Generator<void, string> {
  for (let step = 0; step < steps; step++) {
    done.push(name);
    time += 10;
    yield;
  }
  return name;
}

describe('work in slices', () => {
  it('takes turns, so that short work does not wait for long work', async () => {
    const done: string[] = [];
    const both = await Promise.all([inSlices(work('L', 5, done)), inSlices(work('s', 2, done))]);
    expect(both).toEqual(['L', 's']);
    expect(done.join('')).toBe('LsLsLLL');
  });

  it('lets the event loop turn between any two slices, however many wait', async () => {
    const done: string[] = [];
    const turn = (): void => {
      done.push('.');
      next = setImmediate(turn);
    };
    let next = setImmediate(turn);
    await Promise.all(Array.from({ length: 40 }, () => inSlices(work('w', 3, done))));
    clearImmediate(next);
    expect(done.filter((mark) => mark === 'w')).toHaveLength(120);
    expect(done.join('')).not.toContain('ww');
  });

  it('goes on with the others when one fails', async () => {
    const broken: Iterator<void> = {
      next() {
        throw new Error('broken');
      },
    };
    expect(await Promise.allSettled([inSlices(broken), inSlices(work('w', 2, []))])).toMatchObject([
      { reason: { message: 'broken' } },
      { value: 'w' },
    ]);
  });
});
