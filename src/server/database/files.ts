import { rmSync } from 'node:fs';
import { open, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';

/** Waits until a file, or a folder's list of names, is on the disk. */
export async function syncPath(path: string): Promise<void> {
  // Windows flushes only what is open for writing, and never a folder.
  const handle = await open(path, 'r+').catch(() => open(path, 'r').catch(() => undefined));
  try {
    await handle?.sync();
  } catch (error) {
    if (!(await handle?.stat())?.isDirectory()) throw error;
  } finally {
    await handle?.close();
  }
}

export async function syncTree(folder: string): Promise<void> {
  for (const name of await readdir(folder, { recursive: true })) await syncPath(join(folder, name));
  await syncPath(folder);
}

/** Whatever is at `path` when `work` ends is removed, even if the process exits first. */
export async function withTemporary<T>(path: string, work: () => Promise<T>): Promise<T> {
  const options = { recursive: true, force: true, maxRetries: 3 };
  const removeNow = (): void => rmSync(path, options);
  process.once('exit', removeNow);
  try {
    return await work();
  } finally {
    process.off('exit', removeNow);
    await rm(path, options);
  }
}
