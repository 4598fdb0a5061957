import { expect, it } from 'vitest';
import { BOTS } from '../../../rules/duel/bots.ts';
import { simulateDuel } from '../../../rules/duel/simulate.ts';
import { duelPlanOf } from '../../../rules/duel/testing/table.ts';
import { EMPTY_VIEW, see } from '../../../rules/duel/view.ts';
import { Playback } from './playback.ts';

it('a replay tells every event once, at its speed, and a seek shows the same field', () => {
  const plan = duelPlanOf({ paces: [200, 200] });
  const { events } = simulateDuel(plan, [BOTS.adept, BOTS.apprentice]);
  let now = 0;
  const playback = new Playback(plan, events, () => now);
  const told: unknown[] = [];
  playback.feed.listen((event) => told.push(event));

  playback.change({ speed: 2 });
  now = 6000;
  playback.change({ isPlaying: false });
  const midway = playback.feed.moment.get();
  now += 60_000;
  playback.change({ isPlaying: true });
  expect(playback.feed.now()).toBe(12_000);

  now += playback.lengthMs;
  playback.tick();
  expect([told, playback.feed.view]).toEqual([events, events.reduce(see, EMPTY_VIEW)]);
  expect(playback.transport.get().isPlaying).toBe(false);
  playback.seek(12_000);
  expect(playback.feed.moment.get()).toEqual(midway);
});
