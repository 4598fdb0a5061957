import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { openDatabase, type DatabaseChoice } from '../server/database/open-database.ts';
import { newFolder } from '../server/testing/scratch.ts';
import { BusyPlayers } from './testing/busy-players.ts';
import { launch } from './testing/command.ts';
import { guestAt } from './testing/guests.ts';
import { startPostgres, type Postgres } from './testing/postgres.ts';

const LONG = { timeout: 900_000 };
const PATIENT = { timeout: 30_000, interval: 100 };
const UNAVAILABLE = { statusCode: 503, code: 'database_unavailable' };

async function audit(players: BusyPlayers, choice: DatabaseChoice): Promise<void> {
  const database = await openDatabase(choice);
  await players.expectNothingLost(database.dataSource).finally(() => database.close());
}

async function ownPostgres(): Promise<Postgres> {
  const postgres = await startPostgres();
  onTestFinished(() => postgres.remove());
  return postgres;
}

/** Each start follows the last kill at once, and each kill falls after another number of actions. */
async function killUnderLoad(args: string[], environment?: NodeJS.ProcessEnv): Promise<BusyPlayers> {
  const players = new BusyPlayers();
  for (const actions of [60, 11, 37, 90]) {
    const server = launch(['--port', '0', ...args], environment);
    const before = players.interruptions;
    players.start(await server.url());
    await players.afterActions(actions);
    expect(players.interruptions).toBe(before);
    const [{ stderr }] = await Promise.all([server.stop('SIGKILL'), players.stop()]);
    expect(stderr).toBe('');
    expect(players.interruptions).toBeGreaterThan(before);
  }
  return players;
}

describe('a server killed again and again under load keeps every acknowledged action', () => {
  it('in a data folder', LONG, async () => {
    const path = newFolder();
    const players = await killUnderLoad(['--data-dir', path]);
    await audit(players, { kind: 'folder', path, onLockLost: (error) => expect.fail(error.message) });
  });

  it('in PostgreSQL', LONG, async () => {
    const { url } = await ownPostgres();
    await audit(await killUnderLoad([], { DATABASE_URL: url }), { kind: 'server', url });
  });
});

describe('PostgreSQL', () => {
  it(
    'may stop, crash or fall silent: requests get 503, then play resumes with nothing lost',
    LONG,
    async () => {
      const postgres = await ownPostgres();
      const server = launch(['--port', '0'], { DATABASE_URL: postgres.url });
      const guest = await guestAt(await server.url());
      const players = new BusyPlayers();
      players.start(await server.url());
      const outages = [
        () => postgres.stop('fast').then(() => postgres.start),
        () => postgres.stop('immediate').then(() => postgres.start),
        () => Promise.resolve(postgres.freeze()),
      ];
      for (const begin of outages) {
        await players.afterActions(30);
        const before = players.interruptions;
        const end = await begin();
        const refusals = await Promise.all([
          guest.refusal('GET /api/health'),
          guest.refusal('GET /api/character'),
        ]);
        expect(refusals).toMatchObject([UNAVAILABLE, UNAVAILABLE]);
        await vi.waitUntil(() => players.interruptions >= before + 8, PATIENT);
        await end();
        await vi.waitFor(() => guest.call('GET /api/health'), PATIENT);
      }
      await players.afterActions(30);
      await players.stop();
      expect((await server.stop('SIGTERM')).code).toBe(0);
      await audit(players, { kind: 'server', url: postgres.url });
    },
  );

  it('may be slow without being taken for gone', async () => {
    const { url } = await ownPostgres();
    const guest = await guestAt(await launch(['--port', '0'], { DATABASE_URL: url }).url());
    const database = await openDatabase({ kind: 'server', url });
    onTestFinished(() => database.close());
    const { reading } = await database.dataSource.transaction(async (manager) => {
      await manager.query('LOCK TABLE characters');
      const reading = guest.send('GET /api/character');
      // Longer than it takes to give up on a silent server.
      await manager.query('SELECT pg_sleep(9)');
      return { reading };
    });
    expect((await reading).status).toBe(200);
  });
});
