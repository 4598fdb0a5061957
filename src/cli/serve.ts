import type { DatabaseChoice } from '../server/database/open-database.ts';
import { createLogger, type LogLevel } from '../server/logger.ts';
import { checkAddressIsFree, explainListenFailure, urlsOf } from './address.ts';

export interface ServeOptions {
  readonly port: number;
  readonly host: string;
  readonly dataDir: string;
  readonly logLevel: LogLevel;
}

function abort(error: Error): never {
  console.error(`error: ${error.message}`);
  process.exit(1);
}

function chooseDatabase(dataDir: string): DatabaseChoice {
  const url = process.env.DATABASE_URL;
  return url ? { kind: 'server', url } : { kind: 'folder', path: dataDir, onLockLost: abort };
}

/** The listeners stay: under `npm start`, one Ctrl+C arrives twice, and the second must not cut the stop short. */
function stopSignal(): Promise<unknown> {
  return new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
}

/** Serves the game until the process is told to stop. */
export async function serve({ port, host, dataDir, logLevel }: ServeOptions): Promise<void> {
  await checkAddressIsFree(port, host);
  // Loaded late, so that --help and a wrong flag answer at once.
  const { createApp } = await import('../server/create-app.ts');
  const database = chooseDatabase(dataDir);
  const app = await createApp({ database, logger: createLogger(logLevel) });
  try {
    const stopped = stopSignal();
    const actualPort = await app.listen(port, host).catch((error: unknown) => {
      throw explainListenFailure(error, port, host);
    });
    console.log(`Hangeul Typhoon is ready at ${urlsOf(actualPort, host).join(' and ')}`);
    console.log(
      `Progress is kept in ${database.kind === 'server' ? 'PostgreSQL' : dataDir}. Ctrl+C stops the server.`,
    );
    await stopped;
  } finally {
    await app.close();
  }
}
