import { copyFileSync, cpSync, mkdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { afterEach, expect, it, onTestFinished, vi } from 'vitest';
import { FLUSH_DELAY_MS, flushingFolder } from '../server/database/embedded/flushing-folder.js';
import { migratedDump, newFolder } from '../server/testing/scratch.ts';

const ROWS = 3000;

interface Computer {
  readonly database: PGlite;
  flushes(): number;
  /** Opens what was flushed. At `worst`, the disk also took every other write but those to the log. */
  afterPowerCut(luck: 'plain' | 'worst'): Promise<unknown[]>;
}

/** A database of purses holding 0, on a disk that keeps a file only as it was when last flushed. */
async function startComputer(): Promise<Computer> {
  const [cache, disk] = [newFolder(), newFolder()];
  let flushes = 0;
  let isWatching = false;
  const options = flushingFolder(cache, (_descriptor, path) => {
    const file = path.replace(/^\/pglite\/data/, '');
    if (!isWatching) return;
    flushes += 1;
    if (statSync(join(cache, file)).isDirectory()) mkdirSync(join(disk, file), { recursive: true });
    else copyFileSync(join(cache, file), join(disk, file));
  });
  // With so little memory, changed pages are written out long before a checkpoint.
  options.startParams.push('-c', 'shared_buffers=1MB');
  const database = await PGlite.create({ ...options, loadDataDir: new Blob([Buffer.from(migratedDump())]) });
  onTestFinished(() => database.close());
  await database.exec(`
    CREATE TABLE purses AS SELECT id, 0 AS gold, repeat('x', 500) AS lining FROM generate_series(1, ${ROWS}) id;
    CREATE UNIQUE INDEX ON purses (id)`);
  await database.exec('CHECKPOINT');
  cpSync(cache, disk, { recursive: true });
  isWatching = true;
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldClearNativeTimers: true });
  return {
    database,
    flushes: () => flushes,
    async afterPowerCut(luck) {
      const found = newFolder();
      cpSync(disk, found, { recursive: true });
      if (luck === 'worst')
        cpSync(cache, found, { recursive: true, filter: (path) => !path.includes('pg_wal') });
      vi.useRealTimers();
      const recovered = await PGlite.create(found);
      onTestFinished(() => recovered.close());
      const tally = 'SELECT gold, count(*)::integer AS purses FROM purses GROUP BY gold ORDER BY gold';
      return (await recovered.query(tally)).rows;
    },
  };
}

afterEach(() => void vi.useRealTimers());

it('a power cut loses only the last second, and commits do not wait for the disk', async () => {
  const computer = await startComputer();
  const pay = (id: number): Promise<unknown> =>
    computer.database.exec(`UPDATE purses SET gold = 1 WHERE id = ${id}`);
  for (let id = 1; id <= 20; id++) await pay(id);
  vi.advanceTimersByTime(FLUSH_DELAY_MS);
  expect(computer.flushes()).toBeLessThan(5);
  await pay(21);
  expect(await computer.afterPowerCut('plain')).toEqual([
    { gold: 0, purses: ROWS - 20 },
    { gold: 1, purses: 20 },
  ]);
});

it('a power cut leaves no half of an action, though tables reached the disk first', async () => {
  const computer = await startComputer();
  await computer.database.exec('UPDATE purses SET gold = 1');
  await computer.database.exec('BEGIN; UPDATE purses SET gold = 2 WHERE id % 2 = 0');
  expect(await computer.afterPowerCut('worst')).toEqual([{ gold: 1, purses: ROWS }]);
});
