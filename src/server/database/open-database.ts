import { resolve } from 'node:path';
import { DataSource, MigrationExecutor } from 'typeorm';
import { reasonOf, StartupError } from '../startup-error.ts';
import { lockDataFolder, startEngineIn } from './embedded/data-folder.ts';
import { EngineSocket } from './embedded/engine-socket.ts';
import { Engine } from './embedded/engine.ts';
import { exclusively } from './exclusively.ts';
import { PostgresNaming } from './naming.ts';
import { ENTITIES, MIGRATIONS } from './schema.ts';

export type DatabaseChoice =
  /** Gone when closed. A dump from `createMigratedDump` spares the seconds that creating one takes. */
  | { readonly kind: 'memory'; readonly dump?: Uint8Array }
  /** `onLockLost` must end the process at once: another one may be writing to the folder. */
  | { readonly kind: 'folder'; readonly path: string; readonly onLockLost: (error: Error) => void }
  | { readonly kind: 'server'; readonly url: string };

export interface Database {
  readonly dataSource: DataSource;
  close(): Promise<void>;
}

const COMMON_OPTIONS = {
  type: 'postgres' as const,
  entities: ENTITIES,
  migrations: MIGRATIONS,
  namingStrategy: new PostgresNaming(),
  installExtensions: false,
  uuidExtension: 'pgcrypto' as const,
};

/** Also how long a request may queue for the embedded database's only connection. */
const EMBEDDED_TIMEOUT_MS = 30_000;
const SERVER_TIMEOUT_MS = 5_000;

function connectToEngine(engine: Engine): Promise<DataSource> {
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

async function connectToServer(url: string): Promise<DataSource> {
  // No message repeats the URL, which may hold a password.
  if (!/^postgres(ql)?:\/\//.test(url)) {
    throw new StartupError('DATABASE_URL must look like postgres://user:password@host:5432/database.');
  }
  try {
    return await new DataSource({ ...COMMON_OPTIONS, url, connectTimeoutMS: SERVER_TIMEOUT_MS }).initialize();
  } catch (error) {
    throw new StartupError(`Cannot connect to the PostgreSQL server of DATABASE_URL (${reasonOf(error)}).`);
  }
}

async function migrate(dataSource: DataSource): Promise<void> {
  try {
    await exclusively(dataSource, ({ queryRunner }) =>
      new MigrationExecutor(dataSource, queryRunner).executePendingMigrations(),
    );
  } catch (error) {
    throw new StartupError(`Cannot bring the database's tables up to date (${reasonOf(error)}).`);
  }
}

type Cleanup = () => Promise<void>;

async function connect(choice: DatabaseChoice, cleanups: Cleanup[]): Promise<DataSource> {
  if (choice.kind === 'server') return connectToServer(choice.url);
  if (choice.kind === 'folder') cleanups.push(await lockDataFolder(resolve(choice.path), choice.onLockLost));
  const engine =
    choice.kind === 'folder'
      ? await startEngineIn(resolve(choice.path))
      : await Engine.start({ dump: choice.dump });
  cleanups.push(() => engine.stop());
  return connectToEngine(engine);
}

/** Connects and migrates. On failure, whatever was opened is closed again. */
export async function openDatabase(choice: DatabaseChoice): Promise<Database> {
  const cleanups: Cleanup[] = [];
  const close = async (): Promise<void> => {
    for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
  };
  try {
    const dataSource = await connect(choice, cleanups);
    cleanups.push(() => dataSource.destroy());
    await migrate(dataSource);
    return { dataSource, close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** The files of an empty database with every table, for tests to start from. */
export async function createMigratedDump(): Promise<Uint8Array> {
  const engine = await Engine.start({});
  try {
    const dataSource = await connectToEngine(engine);
    await migrate(dataSource);
    await dataSource.destroy();
    return await engine.dump();
  } finally {
    await engine.stop();
  }
}
