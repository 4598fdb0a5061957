import { readFileSync } from 'node:fs';
import { Redis } from 'ioredis';
import { DataSource } from 'typeorm';
import { hasPostgres, startPostgres } from '../../../src/cli/testing/postgres.ts';
import { hasRedis, startRedis } from '../../../src/cli/testing/redis.ts';
import { at, sum } from '../../../src/rules/lists.ts';
import { GAUGES } from '../duel-process.ts';
import { type Game, startGame } from './game.ts';

/** Counters that only rise. */
export type Usage = Record<
  'gameMs' | 'postgresMs' | 'redisMs' | 'driverMs' | 'queries' | 'commands' | 'bytesSent' | 'logBytes',
  number
>;

export interface Servers {
  readonly game: Game;
  readonly database: DataSource;
  usage(): Promise<Usage>;
  stored(): Promise<{ rows: number; bytes: number }>;
  redisBytes(): Promise<number>;
}

const TICK_MS = 10;

/** With that of its children that have ended, as connections and vacuums do. */
function cpuMsOf(pid: number): number {
  try {
    const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1]!.split(' ');
    return sum(fields.slice(11, 15).map(Number)) * TICK_MS;
  } catch {
    return 0;
  }
}

async function redisFigure(redis: Redis, ...names: string[]): Promise<number> {
  const info = await redis.info();
  return sum(names.map((name) => Number(new RegExp(`^${name}:(.*)$`, 'm').exec(info)?.[1])));
}

async function numberFrom(database: DataSource, expression: string): Promise<number> {
  return Number(at(await database.query<{ figure: string }[]>(`SELECT ${expression} AS figure`), 0).figure);
}

async function storedIn(database: DataSource): ReturnType<Servers['stored']> {
  const tables = await database.query<{ name: string }[]>(
    `SELECT quote_ident(tablename) AS name FROM pg_tables WHERE schemaname = 'public'`,
  );
  return {
    rows: await numberFrom(database, tables.map(({ name }) => `(SELECT count(*) FROM ${name})`).join(' + ')),
    bytes: await numberFrom(database, 'pg_database_size(current_database())'),
  };
}

export function changeOf(before: Usage, after: Usage): Usage {
  const names = Object.keys(after) as (keyof Usage)[];
  return Object.fromEntries(names.map((name) => [name, after[name] - before[name]])) as Usage;
}

/** Says so when a suite cannot run here. */
export function hasServers(suite: string): boolean {
  const isReady = hasPostgres() && hasRedis();
  if (!isReady)
    console.log(`\n"${suite}" is skipped: it needs Debian's postgresql and redis-server packages.`);
  return isReady;
}

/** One game process on a new PostgreSQL and a new Redis, both with their default settings. */
export async function withServers<T>(work: (servers: Servers) => Promise<T>): Promise<T> {
  const cleanups: (() => unknown)[] = [];
  try {
    const postgres = await startPostgres();
    cleanups.push(() => postgres.remove());
    const redis = await startRedis();
    cleanups.push(() => redis.stop());
    const game = await startGame({ DATABASE_URL: postgres.url, REDIS_URL: redis.url });
    cleanups.push(() => game.stop());
    const database = await new DataSource({ type: 'postgres', url: postgres.url, poolSize: 1 }).initialize();
    cleanups.push(() => database.destroy());
    // The same land every time, since its towns decide how many neighbours a zoo has.
    await database.query('INSERT INTO world (id, seed, started_at, next_town_rank) VALUES (1, 1446, $1, 0)', [
      new Date(),
    ]);
    const redisClient = new Redis(redis.url);
    cleanups.push(() => redisClient.disconnect());

    return await work({
      game,
      database,
      async usage() {
        const { cpuMs: gameMs, queries, bytesSent } = await game.call('usage');
        return {
          gameMs,
          driverMs: GAUGES.cpuMs(),
          queries,
          bytesSent,
          postgresMs: sum(postgres.pids().map(cpuMsOf)),
          logBytes: await numberFrom(database, `pg_current_wal_lsn() - '0/0'`),
          redisMs: 1000 * (await redisFigure(redisClient, 'used_cpu_sys', 'used_cpu_user')),
          commands: await redisFigure(redisClient, 'total_commands_processed'),
        };
      },
      stored: () => storedIn(database),
      redisBytes: () => redisFigure(redisClient, 'used_memory'),
    });
  } finally {
    for (const cleanup of cleanups.reverse()) await cleanup();
  }
}
