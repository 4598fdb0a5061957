import { DataSource } from 'typeorm';
import { createRandom } from '../../src/rules/random.ts';
import type * as Moderation from '../../src/server/account/moderation.ts';
import { type Clock, systemClock } from '../../src/server/clock.ts';
import type * as Server from '../../src/server/create-app.ts';
import { CLASSROOM_HOST } from './chromium.ts';

const BUILT_SERVER = new URL('../../dist/server/create-app.js', import.meta.url);
const BUILT_MODERATION = new URL('account/moderation.js', BUILT_SERVER);

export interface ServedApp {
  readonly origin: string;
  /** Starts the server's chance again, so that what it deals does not depend on earlier tests. */
  reseed(seed: number): void;
  suspend(playerId: string): Promise<void>;
  close(): Promise<void>;
}

/** Serves the built game on the loopback address, with a database in memory. */
export async function serveApp(now: Clock['now'], wakeAt = systemClock.wakeAt): Promise<ServedApp> {
  const { createApp } = (await import(BUILT_SERVER.href)) as typeof Server;
  let random = createRandom(0);
  const app = await createApp({
    database: { kind: 'memory' },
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
    close: () => app.close(),
  };
}
