import { DataSource } from 'typeorm';
import { reasonOf, StartupError } from '../startup-error.ts';
import { EngineSocket } from './embedded/engine-socket.ts';
import type { Engine } from './embedded/engine.ts';
import { markInUse } from './in-use.ts';
import { PostgresNaming } from './naming.ts';
import { ENTITIES } from './schema.ts';

const COMMON_OPTIONS = {
  type: 'postgres' as const,
  entities: ENTITIES,
  namingStrategy: new PostgresNaming(),
  installExtensions: false,
  uuidExtension: 'pgcrypto' as const,
};

/** Also how long a request may queue for the embedded database's only connection. */
const EMBEDDED_TIMEOUT_MS = 30_000;
const SERVER_TIMEOUT_MS = 5_000;

export function connectToEngine(engine: Engine): Promise<DataSource> {
  return new DataSource({
    ...COMMON_OPTIONS,
    username: 'postgres',
    database: 'postgres',
    ssl: false,
    // PGlite has one session. A pool of one makes transactions queue instead of interleaving.
    poolSize: 1,
    connectTimeoutMS: EMBEDDED_TIMEOUT_MS,
    extra: { stream: () => new EngineSocket(engine), idleTimeoutMillis: 0 },
  }).initialize();
}

export async function connectToServer(url: string): Promise<DataSource> {
  // No message repeats the URL, which may hold a password.
  if (!/^postgres(ql)?:\/\//.test(url)) {
    throw new StartupError('DATABASE_URL must look like postgres://user:password@host:5432/database.');
  }
  try {
    return await new DataSource({
      ...COMMON_OPTIONS,
      url,
      connectTimeoutMS: SERVER_TIMEOUT_MS,
      extra: { onConnect: markInUse },
    }).initialize();
  } catch (error) {
    throw new StartupError(`Cannot connect to the PostgreSQL server of DATABASE_URL (${reasonOf(error)}).`);
  }
}
