import { expect, it } from 'vitest';
import { Drafts } from '../../decks/importing/drafts.ts';
import { DAY_MS } from '../../testing/clock.ts';
import { feedWith } from '../../testing/reviews.ts';
import { sharedWorld } from '../../testing/world.ts';

const { app, clock, dataSource, guest } = await sharedWorld();

it('an import’s Anki schedules keep mature and suspended words out of Review', async () => {
  const owner = await guest({ language: 'en' });
  const { deckId, wordIds } = await feedWith(dataSource, owner, [
    ['비', 'rain'],
    ['눈', 'snow'],
  ]);
  const translator = { intervalDays: 90, dueAt: clock.now() + 40 * DAY_MS, reviews: 7, lapses: 0 };
  const schedules = wordIds.map((wordId, index) => ({
    wordId,
    anki: { translator: { ...translator, suspended: index === 1 } },
  }));
  const player = await owner.call('POST /api/auth/guest', { body: {} });
  const drafts = app.nest.get(Drafts);
  const draft = await drafts.open(player, { deckId });
  await drafts.write(draft, { kind: 'schedules', json: JSON.stringify(schedules) });
  await drafts.publish(draft, player, {});
  await drafts.settle(draft);
  expect(await owner.call('GET /api/app/review', { query: {} })).toMatchObject({
    next: null,
    upcoming: { inDays: 40, count: 1 },
  });
});
