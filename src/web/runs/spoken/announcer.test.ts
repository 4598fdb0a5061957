// @vitest-environment happy-dom
import { beforeEach, expect, it, onTestFinished, vi } from 'vitest';
import { RUN_ENGINE } from '../../../rules/runs/engine.ts';
import { at } from '../../../rules/lists.ts';
import { stillPlanOf } from '../../../rules/testing/plans.ts';
import { RunSession } from '../game/run-session.ts';
import { Announcer, LATE_MS } from './announcer.ts';

const calls = vi.hoisted((): { text: string; slow: boolean; end: (outcome: string) => void }[] => []);
vi.mock('../../audio/speech/speech.ts', () => ({
  speak: ({ text }: { text: string }, { slow }: { slow: boolean }) =>
    new Promise((end) => calls.push({ text, slow, end })),
}));

beforeEach(() => void (calls.length = 0));

/** 집 has just appeared, and 물 comes a second later. */
function begin() {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const session = new RunSession(
    RUN_ENGINE,
    stillPlanOf(['집', '물'], { mode: 'dictation' }),
    vi.fn(),
    Date.now,
  );
  const announcer = new Announcer(session);
  onTestFinished(announcer.start());
  session.resume();
  const wait = async (ms: number): Promise<void> => {
    await vi.advanceTimersByTimeAsync(ms);
    session.tick();
  };
  vi.advanceTimersByTime(1000);
  session.tick();
  const end = (call: number, outcome: string): Promise<void> => (at(calls, call).end(outcome), wait(0));
  const unheard = () => Object.values(session.state.get().notes).map((notes) => notes.unheard === true);
  return { session, announcer, wait, end, unheard };
}

it('says the lowest block alone, again on request, and the next once it is cleared', async () => {
  const { session, announcer, wait, end } = begin();
  await end(0, 'heard');
  await wait(1000);
  expect(session.state.get().field.blocks).toHaveLength(2);
  announcer.replay(true);
  session.act({ type: 'text', text: '집' });
  session.act({ type: 'submit' });
  expect(calls.map(({ text, slow }) => [text, slow])).toEqual([
    ['집', false],
    ['집', true],
    ['물', false],
  ]);
  expect(announcer.sounding.get()?.id).toBe(1);
});

it('stops the clock for a voice that is late, and shows the word if it never starts', async () => {
  const { session, wait, end, unheard } = begin();
  await wait(5000);
  expect(session.now()).toBe(1000 + LATE_MS);
  await end(0, 'silent');
  expect(unheard()).toEqual([true]);
  await wait(100);
  expect(session.now()).toBe(1100 + LATE_MS);
});

it('stays paused when a late voice answers during a pause, and says the word on resuming', async () => {
  const { session, wait, end, unheard } = begin();
  await wait(1000);
  session.pause();
  await end(0, 'silent');
  expect([session.paused.get(), unheard()]).toEqual([true, [false]]);
  session.resume();
  expect(calls.map(({ text }) => text)).toEqual(['집', '집']);
});

it('shows no answer for a call that was replaced, or for a replay that fails', async () => {
  const { announcer, end, unheard } = begin();
  announcer.replay();
  await end(0, 'silent');
  await end(1, 'heard');
  announcer.replay();
  await end(2, 'silent');
  expect(unheard()).toEqual([false]);
});
