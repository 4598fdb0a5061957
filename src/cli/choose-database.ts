import type { StoredChoice } from '../server/database/open-database.ts';

export function abort(error: Error): never {
  console.error(`error: ${error.message}`);
  process.exit(1);
}

export function chooseDatabase(dataDir: string): StoredChoice {
  const url = process.env.DATABASE_URL;
  return url
    ? { kind: 'server', url }
    : { kind: 'folder', path: dataDir, onLockLost: abort, onNotice: console.log };
}
