import { createHash, randomBytes } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { rename } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import type { DataSource, EntityManager } from 'typeorm';
import { syncPath, withTemporary } from '../database/files.ts';
import { knownMigrations } from '../database/migrate.ts';
import { reasonOf, StartupError } from '../startup-error.ts';
import { VERSION } from '../version.ts';
import { quoted, sequencesOf, tablesOf, useBackupSettings, type Table } from './catalogue.ts';
import { checkDestination } from './destination.ts';
import { FORMAT, FORMAT_VERSION, type BackupSummary, type Row, type Sequences } from './format.ts';
import { checkBackup } from './read-backup.ts';

const ROWS_A_FETCH = 250;

async function* batchesOf(manager: EntityManager, { name, columns }: Table): AsyncGenerator<Row[]> {
  const values = columns.map((column, index) => `${quoted(column.name)}::text AS c${index}`).join(', ');
  await manager.query(`DECLARE backup NO SCROLL CURSOR FOR SELECT ${values} FROM ${quoted(name)}`);
  for (let full = true; full;) {
    const rows = await manager.query<Record<string, string | null>[]>(`FETCH ${ROWS_A_FETCH} FROM backup`);
    yield rows.map((row) => Object.values(row));
    full = rows.length === ROWS_A_FETCH;
  }
  await manager.query('CLOSE backup');
}

async function readSequences(manager: EntityManager): Promise<Sequences> {
  const sequences: Sequences['sequences'] = {};
  for (const name of await sequencesOf(manager)) {
    const [used] = await manager.query<{ value: string }[]>(
      `SELECT last_value::text AS value FROM ${quoted(name)} WHERE is_called`,
    );
    if (used) sequences[name] = used.value;
  }
  return { sequences };
}

async function* textOf(manager: EntityManager, now: Date): AsyncGenerator<string> {
  const hash = createHash('sha256');
  const lines = (values: unknown[]): string => {
    const text = values.map((value) => `${JSON.stringify(value)}\n`).join('');
    hash.update(text);
    return text;
  };
  const migrations = await knownMigrations(manager);
  if (migrations.length === 0) throw new StartupError('The database holds no world to back up.');
  yield lines([{ format: FORMAT, version: FORMAT_VERSION, release: VERSION, createdAt: now, migrations }]);

  const rows: Record<string, number> = {};
  for (const table of await tablesOf(manager)) {
    yield lines([{ table: table.name, columns: table.columns.map(({ name }) => name) }]);
    let count = 0;
    for await (const batch of batchesOf(manager, table)) {
      count += batch.length;
      yield lines(batch);
    }
    rows[table.name] = count;
  }
  yield lines([await readSequences(manager)]);
  yield `${JSON.stringify({ rows, sha256: hash.digest('hex') })}\n`;
}

/** Writes the world as it is at one instant. The file gets its name only once it is on the disk and reads back. */
export async function writeBackup(dataSource: DataSource, file: string, now: Date): Promise<BackupSummary> {
  const destination = await checkDestination(file);
  const partial = join(dirname(destination), `.backup-${randomBytes(6).toString('hex')}.partial`);
  try {
    return await withTemporary(partial, async () => {
      await dataSource.transaction('REPEATABLE READ', async (manager) => {
        await manager.query('SET TRANSACTION READ ONLY');
        await useBackupSettings(manager);
        const output = createWriteStream(partial, { flags: 'wx', mode: 0o600 });
        await pipeline(textOf(manager, now), createGzip(), output);
      });
      await syncPath(partial);
      const summary = await checkBackup(partial);
      // A snapshot does not see the rows of a table that a migration rewrites.
      if ((await knownMigrations(dataSource.manager)).length !== summary.header.migrations.length) {
        throw new Error('the database was upgraded meanwhile');
      }
      await rename(partial, destination);
      await syncPath(dirname(destination));
      return summary;
    });
  } catch (error) {
    if (error instanceof StartupError) throw error;
    throw new StartupError(`Cannot write the backup ${file} (${reasonOf(error)}).`);
  }
}
