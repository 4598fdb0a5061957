import { randomBytes } from 'node:crypto';
import type { DataSource } from 'typeorm';
import { createDump, type DatabaseChoice, withDatabase } from '../../../database/open-database.ts';
import { TestClock } from '../../../testing/clock.ts';
import { migratedDump } from '../../../testing/scratch.ts';
import { createWorld, type World } from '../../../testing/world.ts';
import { checkBackup } from '../../read-backup.ts';
import { replaceWorld } from '../../replace-world.ts';
import { findLostRows } from './lost-rows.ts';

export interface OpenedRelease extends World {
  /** Once migrated, and before the server has started. */
  readonly lostRows: Readonly<Record<string, number>>;
  close(): Promise<void>;
}

interface Scratch {
  readonly database: DatabaseChoice;
  remove(): Promise<unknown>;
}

/** On the PostgreSQL server of TEST_DATABASE_URL if there is one, beside the database that other tests share. */
async function newDatabase(fill: (dataSource: DataSource) => Promise<void>): Promise<Scratch> {
  const shared = process.env.TEST_DATABASE_URL;
  if (!shared) {
    // Emptying the tests' dump takes seconds less than creating a database.
    const dump = await createDump(async (dataSource) => {
      await dataSource.query('DROP SCHEMA public CASCADE; CREATE SCHEMA public');
      await fill(dataSource);
    }, migratedDump());
    return { database: { kind: 'memory', dump }, remove: () => Promise.resolve() };
  }
  const run = (sql: string): Promise<unknown> =>
    withDatabase({ kind: 'server', url: shared }, (source) => source.query(sql));
  const name = `release_${randomBytes(6).toString('hex')}`;
  const database = { kind: 'server', url: Object.assign(new URL(shared), { pathname: name }).href } as const;
  await run(`CREATE DATABASE ${name}`);
  await withDatabase(database, fill);
  return { database, remove: () => run(`DROP DATABASE ${name} WITH (FORCE)`) };
}

/** Restores a backup as the command does, and serves it at the instant it was saved. */
export async function openRelease(file: string): Promise<OpenedRelease> {
  const { header } = await checkBackup(file);
  let lostRows = {};
  const scratch = await newDatabase(async (dataSource) => {
    await replaceWorld(dataSource, file, header, false);
    lostRows = await findLostRows(dataSource, file);
  });
  const clock = new TestClock();
  clock.advance(Date.parse(header.createdAt) - clock.now());
  const world = await createWorld({ database: scratch.database, clock });
  const close = async (): Promise<void> => {
    await world.app.close();
    await scratch.remove();
  };
  return { ...world, lostRows, close };
}
