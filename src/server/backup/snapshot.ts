import { randomUUID } from 'node:crypto';
import { readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { DataSource } from 'typeorm';
import { copyWorld } from '../database/embedded/copies.ts';
import { pathIn } from '../database/embedded/layout.ts';
import { reasonOf, StartupError } from '../startup-error.ts';

/** Far longer than any backup takes. */
const ABANDONED_AFTER_MS = 24 * 60 * 60 * 1000;

export function snapshotPath(folder: string, name: string): string {
  return join(pathIn(folder, 'snapshots'), name);
}

function remove(folder: string, name: string): Promise<void> {
  return rm(snapshotPath(folder, name), { recursive: true, force: true });
}

/** A backup removes its own snapshot, unless it is killed. */
async function removeAbandoned(folder: string, now: Date): Promise<void> {
  for (const name of await readdir(pathIn(folder, 'snapshots')).catch(() => [])) {
    const stats = await stat(snapshotPath(folder, name)).catch(() => undefined);
    if (stats && now.getTime() - stats.mtimeMs > ABANDONED_AFTER_MS) await remove(folder, name);
  }
}

/**
 * Copies a served world's files for a backup to read in its own process, so that players wait only for the copy.
 * Returns the snapshot's name.
 */
export async function takeSnapshot(dataSource: DataSource, folder: string, now: Date): Promise<string> {
  await removeAbandoned(folder, now);
  const name = randomUUID();
  try {
    await copyWorld(dataSource, folder, snapshotPath(folder, name));
    return name;
  } catch (error) {
    await remove(folder, name);
    throw new StartupError(`The server cannot copy its database for the backup (${reasonOf(error)}).`);
  }
}
