import type { DataSource } from 'typeorm';
import type { Log } from '../../logger.ts';

const EVERY_MS = 60_000;

/** What a start after a crash may have to replay, give or take a minute's play. */
export const LOG_BYTES_KEPT = 16 * 1024 * 1024;

/** Autovacuum's own thresholds. */
const UNTIDY_TABLES = `
  SELECT relid::regclass::text AS name FROM pg_stat_all_tables JOIN pg_class ON pg_class.oid = relid
  WHERE relkind = 'r' AND schemaname = 'public'
    AND (n_dead_tup > 50 + 0.2 * reltuples OR n_mod_since_analyze > 50 + 0.1 * reltuples)`;

const IS_LOG_LONG = `SELECT pg_current_wal_lsn() - redo_lsn > $1 AS "isLong" FROM pg_control_checkpoint()`;

/** One table at a time, so that players' queries pass in between. */
export async function tidyUp(dataSource: DataSource): Promise<void> {
  for (const { name } of await dataSource.query<{ name: string }[]>(UNTIDY_TABLES)) {
    await dataSource.query(`VACUUM (ANALYZE) ${name}`);
  }
  const [log] = await dataSource.query<{ isLong: boolean }[]>(IS_LOG_LONG, [LOG_BYTES_KEPT]);
  if (log?.isLong) await dataSource.query('CHECKPOINT');
}

/**
 * PGlite has none of a server's background processes. Left alone, it never reuses the space of changed rows,
 * and its log grows until it stops. Returns the way to end the upkeep.
 */
export function keepTidy(dataSource: DataSource, log: Log): () => void {
  const timer = setInterval(() => {
    tidyUp(dataSource).catch((error: unknown) => {
      if (dataSource.isInitialized) log.error({ err: error }, 'database upkeep failed');
    });
  }, EVERY_MS).unref();
  return () => clearInterval(timer);
}
