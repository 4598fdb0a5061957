import { constants, existsSync } from 'node:fs';
import { copyFile, mkdir, readdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { DataSource } from 'typeorm';
import { syncPath, syncTree, withTemporary } from '../files.ts';
import { pathIn } from './layout.ts';

const UPGRADE_COPIES_KEPT = 3;

type Occasion = 'upgrade' | 'restore';

const LOG_SEGMENT = /^[0-9A-F]{24}$/;

const NEEDED_SEGMENTS = `
  SELECT redo_wal_file AS first, pg_walfile_name(pg_current_wal_insert_lsn()) AS last
  FROM pg_control_checkpoint()`;

async function copyTree(from: string, to: string, wanted: (name: string) => boolean): Promise<void> {
  await mkdir(to, { recursive: true, mode: 0o700 });
  const entries = await readdir(from, { withFileTypes: true });
  // Settled, so that nothing is still being written when a failure is cleared away.
  const copies = await Promise.allSettled(
    entries
      .filter(({ name }) => wanted(name))
      .map((entry) => {
        const [source, target] = [join(from, entry.name), join(to, entry.name)];
        return entry.isDirectory()
          ? copyTree(source, target, wanted)
          : copyFile(source, target, constants.COPYFILE_FICLONE);
      }),
  );
  for (const copy of copies) if (copy.status === 'rejected') throw copy.reason;
}

/** Makes `target` a data folder with the open world. Holding the only connection keeps its files still. */
export async function copyWorld(dataSource: DataSource, folder: string, target: string): Promise<void> {
  const { manager } = dataSource.createQueryRunner();
  try {
    await manager.query('CHECKPOINT');
    const [{ first, last }] = await manager.query<[{ first: string; last: string }]>(NEEDED_SEGMENTS);
    // The other segments of the log are spares, of 16 MB each.
    const wanted = (name: string): boolean => !LOG_SEGMENT.test(name) || (name >= first && name <= last);
    await copyTree(pathIn(folder, 'files'), pathIn(target, 'files'), wanted);
  } finally {
    await manager.release();
  }
}

async function newCopyPath(folder: string, occasion: Occasion, now: Date): Promise<string> {
  const copies = pathIn(folder, 'copies');
  await mkdir(copies, { recursive: true, mode: 0o700 });
  const name = `${now.toISOString().replace(/:|\.\d+/g, '')}-before-${occasion}`;
  let path = join(copies, name);
  for (let count = 2; existsSync(path); count++) path = join(copies, `${name}-${count}`);
  return path;
}

/** Returns where the copy is. It has that name only once it is whole and on the disk. */
export function copyBeforeUpgrade(dataSource: DataSource, folder: string, now: Date): Promise<string> {
  const scratch = pathIn(folder, 'scratch');
  return withTemporary(scratch, async () => {
    await copyWorld(dataSource, folder, scratch);
    await syncTree(scratch);
    const copy = await newCopyPath(folder, 'upgrade', now);
    await rename(scratch, copy);
    await syncPath(pathIn(folder, 'copies'));
    return copy;
  });
}

/** `latest` stays even if a wrong clock gave it the oldest name. What a restore replaced is never removed. */
export async function pruneUpgradeCopies(folder: string, latest: string): Promise<void> {
  const copies = pathIn(folder, 'copies');
  const earlier = (await readdir(copies))
    .filter((name) => /^[\d-]+T\d+Z-before-upgrade(-\d+)?$/.test(name))
    .map((name) => join(copies, name))
    .filter((path) => path !== latest)
    .sort()
    .reverse();
  for (const path of earlier.slice(UPGRADE_COPIES_KEPT - 1)) await rm(path, { recursive: true });
}

/**
 * Puts a restored database in place, if one is waiting, and returns where the world that it replaced now is.
 * Any step can be cut short: whoever opens the folder next does the rest.
 */
export async function installRestored(folder: string, now: Date): Promise<string | undefined> {
  const [files, restored] = [pathIn(folder, 'files'), pathIn(folder, 'restored')];
  if (!existsSync(restored)) return undefined;
  let copy: string | undefined;
  if (existsSync(files)) {
    copy = await newCopyPath(folder, 'restore', now);
    await mkdir(copy, { mode: 0o700 });
    await rename(files, pathIn(copy, 'files'));
  }
  await rename(restored, files);
  await syncPath(folder);
  return copy;
}
