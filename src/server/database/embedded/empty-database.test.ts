import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { migratedDump, newFolder } from '../../testing/scratch.ts';
import { type FolderChoice, withDatabase } from '../open-database.ts';
import { sql } from '../sql.ts';
import { readEmptyDatabase, unpack } from './empty-database.js';
import { pathIn } from './layout.ts';

function inFolder(path: string): FolderChoice {
  return { kind: 'folder', path, onLockLost: (error) => expect.fail(error.message) };
}

const TABLES = sql<{ name: string }>`SELECT tablename AS name FROM pg_tables WHERE schemaname = 'public'`;

it('a new database has no table, so that worlds share no row and no build can be behind on migrations', async () => {
  expect(await withDatabase(inFolder(newFolder()), ({ manager }) => TABLES.all(manager))).toEqual([]);
});

it('unpacks a database that opens, with its empty folders', async () => {
  const folder = newFolder();
  const files = pathIn(folder, 'files');
  unpack(Buffer.from(migratedDump()), files);
  expect(readdirSync(join(files, 'pg_twophase'))).toEqual([]);
  expect(readFileSync(join(files, 'PG_VERSION'), 'utf8')).toMatch(/^\d+\n$/);
  expect(await withDatabase(inFolder(folder), ({ manager }) => TABLES.all(manager))).toContainEqual({
    name: 'players',
  });
});

it('reads nothing from a file that is missing, cut short or altered', async () => {
  const file = pathToFileURL(join(newFolder(), 'empty.tar.gz'));
  expect(await readEmptyDatabase(file)).toBeUndefined();
  const whole = gzipSync('some files', { level: 0 });
  for (const damaged of [
    whole.subarray(0, -4),
    Buffer.from(whole).fill('S', whole.indexOf('some'), whole.indexOf('ome')),
  ]) {
    writeFileSync(file, damaged);
    expect(await readEmptyDatabase(file)).toBeUndefined();
  }
  writeFileSync(file, whole);
  expect(String(await readEmptyDatabase(file))).toBe('some files');
});
