import { setTimeout as pause } from 'node:timers/promises';
import type { DataSource } from 'typeorm';
import type { Log } from '../../logger.ts';
import { raw, sql } from '../sql.ts';

/** Each step holds the only connection, so a large deletion is tidied in small ones. */
const EVERY_MS = 3_000;

/** Between two steps, so that no request of several queries waits for both. */
const PAUSE_MS = 50;

/** What a start after a crash may have to replay, give or take a few seconds' play. */
export const LOG_BYTES_KEPT = 16 * 1024 * 1024;

/** 3,000 rows. The usual 30,000 would hold the connection for almost half a second. */
const SMALL_SAMPLE = 'SET LOCAL default_statistics_target = 10';

/** Autovacuum's own thresholds. */
const UNTIDY_TABLES = sql<{ name: string }>`
  SELECT relid::regclass::text AS name FROM pg_stat_all_tables JOIN pg_class ON pg_class.oid = relid
  WHERE relkind = 'r' AND schemaname = 'public'
    AND (n_dead_tup > 50 + 0.2 * reltuples OR n_mod_since_analyze > 50 + 0.1 * reltuples)`;

const IS_LOG_LONG = sql`SELECT FROM pg_control_checkpoint() WHERE pg_current_wal_lsn() - redo_lsn > ${LOG_BYTES_KEPT}`;

export async function tidyUp({ manager }: DataSource): Promise<void> {
  const steps = (await UNTIDY_TABLES.all(manager)).flatMap(({ name }) => [
    `VACUUM ${name}`,
    `${SMALL_SAMPLE}; ANALYZE ${name}`,
  ]);
  for (const step of steps) {
    await raw(step).run(manager);
    await pause(PAUSE_MS);
  }
  if (await IS_LOG_LONG.first(manager)) await sql`CHECKPOINT`.run(manager);
}

/**
 * PGlite has none of a server's background processes. Left alone, it never reuses the space of changed rows,
 * and its log grows until it stops. Returns a stop function.
 */
export function keepTidy(dataSource: DataSource, log: Log): () => void {
  let running: Promise<void> | undefined;
  const timer = setInterval(() => {
    running ??= tidyUp(dataSource)
      .catch((error: unknown) => {
        if (dataSource.isInitialized) log.error({ err: error }, 'database upkeep failed');
      })
      .finally(() => (running = undefined));
  }, EVERY_MS).unref();
  return () => clearInterval(timer);
}
