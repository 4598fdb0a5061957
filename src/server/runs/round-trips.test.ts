import { afterAll, expect, it, vi } from 'vitest';
import { against } from '../testing/heroes.ts';
import { issueRun, sendResult, typeRun } from '../testing/runs.ts';
import { migratedDump } from '../testing/scratch.ts';
import { createWorld, type Guest } from '../testing/world.ts';

// In the shared world, other tests' festivals and clean-ups would add statements.
const { app, clock, dataSource, guest } = await createWorld({
  database: { kind: 'memory', dump: migratedDump() },
});
afterAll(() => app.close());

/** The fewest for three new players, since a timer may run a statement meanwhile. */
async function countStatements(prepare: (player: Guest) => Promise<() => Promise<unknown>>): Promise<number> {
  const counts = [];
  for (let attempt = 0; attempt < 3; attempt++) {
    const work = await prepare(await guest());
    const logged = vi.spyOn(dataSource.logger, 'logQuery');
    await work();
    counts.push(logged.mock.calls.length);
    logged.mockRestore();
  }
  expect(counts).not.toContain(0);
  return Math.min(...counts);
}

it('a fight takes at most 5 statements', async () => {
  const count = await countStatements(
    async (player) => () => player.call('POST /api/combat/start', against('tadpole')),
  );
  expect(count).toBeLessThanOrEqual(5);
});

it.each([
  ['scribe', 18],
  ['interpreter', 24],
] as const)('a result in %s takes at most %i statements', async (mode, most) => {
  const count = await countStatements(async (player) => {
    const ticket = await issueRun(player, { mode, source: 'words' });
    const { log } = typeRun(ticket);
    clock.advance(log.endedAt);
    return () => sendResult(player, ticket, log);
  });
  expect(count).toBeLessThanOrEqual(most);
});
