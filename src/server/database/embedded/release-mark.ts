import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { VERSION } from '../../version.ts';
import { isFromNewerRelease, MIGRATION_IDS, newerReleaseError } from '../migrate.ts';
import { pathIn } from './layout.ts';

const Mark = z.object({ release: z.string(), migrations: z.array(z.string()) });

function markOf(folder: string): string {
  return join(pathIn(folder, 'files'), 'hangeul-typhoon.json');
}

/** Notes, beside the database's files, which release last brought them up to date. */
export function markRelease(folder: string): Promise<void> {
  return writeFile(markOf(folder), JSON.stringify({ release: VERSION, migrations: MIGRATION_IDS }));
}

/** Starting an engine writes to its files, and an older one may misread them: so this comes first. */
export async function refuseNewerFolder(folder: string): Promise<void> {
  const mark = await readFile(markOf(folder), 'utf8')
    .then((text) => Mark.parse(JSON.parse(text)))
    // The `migrations` table is checked too, and has the last word.
    .catch(() => undefined);
  if (mark && isFromNewerRelease(mark.migrations)) {
    throw newerReleaseError(`The data in ${folder}`, mark.release);
  }
}
