// @ts-check
// JavaScript, because the worker loads it.
import { mkdirSync, writeFileSync } from 'node:fs';
import { mkdtemp, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { PGlite } from '@electric-sql/pglite';

const TAR_BLOCK = 512;

/** More than the whole tar, so that it is unzipped in one piece and never copied. */
const CHUNK_BYTES = 64 * 1024 * 1024;

const entry = createRequire(import.meta.url).resolve('@electric-sql/pglite');
const manifest = await readFile(join(entry, '../../package.json'), 'utf8');
const { version } = /** @type {{ version: string }} */ (JSON.parse(manifest));

/** It has no table, so only another PGlite can make it stale. The path is the same from `src` and from `dist`. */
export const EMPTY_DATABASE = new URL(`../../../../dist/empty-database-${version}.tar.gz`, import.meta.url);

/**
 * Runs `initdb` at build time. At a first start, it would take seconds and half a gigabyte.
 * @param {URL} file
 * @returns {Promise<void>}
 */
export async function writeEmptyDatabase(file) {
  const dataDir = await mkdtemp(join(tmpdir(), 'typhoon-empty-'));
  try {
    await (await PGlite.create({ dataDir })).close();
    // This one starts no PostgreSQL, so the files stay shut down cleanly and need no recovery.
    const reader = await PGlite.create({ dataDir, noInitDb: true });
    const partial = new URL(`${file.href}.partial`);
    await writeFile(partial, Buffer.from(await (await reader.dumpDataDir('gzip')).arrayBuffer()));
    await rename(partial, file);
  } finally {
    await rm(dataDir, { recursive: true });
  }
}

/**
 * Undefined if the file is missing or damaged: PGlite then runs `initdb` itself.
 * @param {URL} file
 * @returns {Promise<Buffer | undefined>}
 */
export function readEmptyDatabase(file) {
  return readFile(file)
    .then((bytes) => gunzipSync(bytes, { chunkSize: CHUNK_BYTES }))
    .catch(() => undefined);
}

/**
 * Writes a tar's files and folders. PGlite's own way holds four more copies of it in memory.
 * @param {Buffer} tar
 * @param {string} folder
 */
export function unpack(tar, folder) {
  mkdirSync(folder, { recursive: true });
  for (let header = 0; tar[header];) {
    const field = (/** @type {number} */ start, /** @type {number} */ length) =>
      tar.toString('latin1', header + start, header + start + length).replace(/\0.*/s, '');
    const [path, size, isFolder] = [
      join(folder, field(0, 100)),
      parseInt(field(124, 12), 8),
      field(156, 1) === '5',
    ];
    const start = header + TAR_BLOCK;
    if (isFolder) mkdirSync(path, { recursive: true });
    else writeFileSync(path, tar.subarray(start, start + size));
    header = start + Math.ceil(size / TAR_BLOCK) * TAR_BLOCK;
  }
}
