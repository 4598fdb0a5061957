import { DataSource } from 'typeorm';
import { createRandom } from '../../src/rules/random.ts';
import type * as Moderation from '../../src/server/players/accounts/moderation.ts';
import { type Clock, systemClock } from '../../src/server/clock.ts';
import type * as Server from '../../src/server/create-app.ts';
import { trustProxies } from '../../src/server/http/trusted-proxies.ts';
import { giveVoice } from '../../src/server/testing/clips.ts';
import { CLASSROOM_HOST } from './chromium.ts';

const BUILT_SERVER = new URL('../../dist/server/create-app.js', import.meta.url);
const BUILT_MODERATION = new URL('players/accounts/moderation.js', BUILT_SERVER);

export interface ServedApp {
  readonly origin: string;
  /** Starts the server's chance again, so that what it deals does not depend on earlier tests. */
  reseed(seed: number): void;
  suspend(playerId: string): Promise<void>;
  /** Makes a hero of level 10, with 60 mana, who has beaten these monsters once: they are open without their lairs. */
  makeVeteran(playerId: string, beaten: readonly string[]): Promise<void>;
  /** Gives the world a tone for each text. It is for good, so call it on an app that no other test shares. */
  giveVoice(texts: readonly string[]): Promise<string[]>;
  close(): Promise<void>;
}

async function restored(backup: string) {
  const built = (path: string) => import(new URL(path, BUILT_SERVER).href);
  const { header } = await (await built('backup/read-backup.js')).checkBackup(backup);
  const { replaceWorld } = await built('backup/replace-world.js');
  const { createDump } = await built('database/open-database.js');
  return createDump((dataSource: DataSource) => replaceWorld(dataSource, backup, header, false));
}

/** Serves the built game on the loopback address, with a database in memory: a new one, or that of a backup. */
export async function serveApp(
  now: Clock['now'],
  wakeAt = systemClock.wakeAt,
  backup?: string,
): Promise<ServedApp> {
  const { createApp } = (await import(BUILT_SERVER.href)) as typeof Server;
  let random = createRandom(0);
  const app = await createApp({
    database: { kind: 'memory', dump: backup === undefined ? undefined : await restored(backup) },
    // Or the classroom's name would be refused on the loopback address.
    trustProxy: trustProxies('127.0.0.1'),
    clock: { now, wakeAt },
    random: { below: (limit) => random.below(limit) },
  });
  return {
    origin: `http://${CLASSROOM_HOST}:${await app.listen(0, '127.0.0.1')}`,
    reseed: (seed) => void (random = createRandom(seed)),
    async suspend(playerId) {
      const { suspendPlayer } = (await import(BUILT_MODERATION.href)) as typeof Moderation;
      await suspendPlayer(app.nest.get(DataSource), playerId, new Date(now()));
    },
    async makeVeteran(playerId, beaten) {
      const database = app.nest.get(DataSource);
      const stats = { force: 16, agility: 16, intelligence: 16 };
      await database.query(
        'UPDATE characters SET level = 10, mana = 60, stats = stats || $2::jsonb WHERE id = $1',
        [playerId, stats],
      );
      await database.query(
        'INSERT INTO encounters (character_id, monster_key, wins) SELECT $1, unnest($2::text[]), 1',
        [playerId, beaten],
      );
    },
    giveVoice: (texts) => giveVoice(app.nest.get(DataSource), texts),
    close: () => app.close(),
  };
}
