import { createHash } from 'node:crypto';
import type { Logger } from 'pino';
import type { DataSource } from 'typeorm';
import type { Cluster } from './cluster.ts';
import { LoneProcess } from './lone-process.ts';
import type { RedisAddress } from './redis/address.ts';

export interface ClusterChoice {
  readonly redis: RedisAddress;
  /** The proxy sends `/n/<nodeId>/` to this process. */
  readonly nodeId: string;
}

/** The same however the database is reached, and another for any other database, even a copy of this one. */
async function nameWorld(dataSource: DataSource): Promise<string> {
  const place = await dataSource.query<unknown>('SELECT current_database(), current_schema()');
  const server = await dataSource
    .query<unknown>('SELECT system_identifier::text FROM pg_control_system()')
    .catch((error: unknown) => {
      // Class 42: some hosts withhold this function.
      if (String((error as { code?: unknown }).code).startsWith('42')) return null;
      throw error;
    });
  return createHash('sha256')
    .update(JSON.stringify([server, place]))
    .digest('hex')
    .slice(0, 12);
}

export async function openCluster(
  choice: ClusterChoice | undefined,
  dataSource: DataSource,
  logger: Logger,
): Promise<Cluster> {
  if (!choice) return new LoneProcess();
  const { RedisCluster } = await import('./redis/redis-cluster.ts');
  return RedisCluster.join({ ...choice, world: await nameWorld(dataSource) }, logger);
}
