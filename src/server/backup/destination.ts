import { constants } from 'node:fs';
import { access, realpath, stat } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { reasonOf, StartupError, systemCodeOf } from '../startup-error.ts';
import { looksLikeBackup } from './lines.ts';

/** Returns the real path to write to. An earlier backup may be replaced, and no other file. */
export async function checkDestination(file: string): Promise<string> {
  const refusal = (cause: string): StartupError =>
    new StartupError(`Cannot write the backup ${file}: ${cause}.`);
  const existing = await stat(file).catch(() => undefined);
  if (existing ? !existing.isFile() : /[\\/]$/.test(file)) throw refusal('give the name of a file');
  if (existing && existing.size > 0 && !(await looksLikeBackup(file))) {
    throw refusal('a file that is not a backup has this name');
  }
  const destination = existing ? await realpath(file) : resolve(file);
  await access(dirname(destination), constants.W_OK).catch((error: unknown) => {
    throw refusal(systemCodeOf(error) === 'ENOENT' ? 'its folder does not exist' : reasonOf(error));
  });
  return destination;
}
