import { expect, it } from 'vitest';
import { firstWins, invited } from '../../testing/duels.ts';
import { sharedWorld } from '../../testing/world.ts';

const world = await sharedWorld();

it('a duel grades what was cleared, and nothing of what the loser left', async () => {
  const table = await invited(world, { mode: 'interpreter' });
  await firstWins(world, table);
  const query = { state: 'learning' } as const;
  expect(await table.first.guest.call('GET /api/app/words', { query })).toMatchObject([
    { cards: { interpreter: { reviews: 1, lapses: 0 } } },
  ]);
  expect(await table.second.guest.call('GET /api/app/words', { query })).toEqual([]);
  expect((await table.first.guest.call('GET /api/app/progress')).streak.current).toBe(1);
});
