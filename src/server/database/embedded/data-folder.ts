import { constants, existsSync } from 'node:fs';
import { access, mkdir, rm, writeFile } from 'node:fs/promises';
import lockfile from 'proper-lockfile';
import { reasonOf, StartupError, systemCodeOf } from '../../startup-error.ts';
import { Engine } from './engine.ts';
import { pathIn } from './layout.ts';

/** A lock that a killed process left behind is taken over after this long. */
const STALE_AFTER_MS = 5_000;
const WAIT_MS = 10_000;
const RETRY_MS = 250;

/** Two processes on one folder would lose commits in silence. Returns the way to unlock. */
export async function lockDataFolder(
  folder: string,
  onLost: (error: Error) => void,
): Promise<() => Promise<void>> {
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await access(folder, constants.W_OK);
    const unlock = await lockfile.lock(folder, {
      lockfilePath: pathIn(folder, 'lock'),
      stale: STALE_AFTER_MS,
      retries: { retries: WAIT_MS / RETRY_MS, factor: 1, minTimeout: RETRY_MS },
      onCompromised: (error) => onLost(new Error(`The lock on ${folder} was lost (${reasonOf(error)}).`)),
    });
    // Only a killed process leaves these behind.
    await rm(pathIn(folder, 'control'), { force: true });
    await rm(pathIn(folder, 'scratch'), { recursive: true, force: true });
    return unlock;
  } catch (error) {
    throw new StartupError(
      systemCodeOf(error) === 'ELOCKED'
        ? `The data folder ${folder} is locked by another server. Stop it, or choose another --data-dir.`
        : `Cannot write to the data folder ${folder} (${reasonOf(error)}). Choose another --data-dir.`,
    );
  }
}

/** Whether a process holds the folder, or did until a few seconds ago. */
export function isLocked(folder: string): Promise<boolean> {
  return lockfile.check(folder, {
    lockfilePath: pathIn(folder, 'lock'),
    stale: STALE_AFTER_MS,
    realpath: false,
  });
}

/** Starts the engine on a locked data folder. A creation that was interrupted begins again. */
export async function startEngineIn(folder: string): Promise<Engine> {
  const files = pathIn(folder, 'files');
  const unfinished = pathIn(folder, 'unfinished');
  try {
    if (existsSync(unfinished)) await rm(files, { recursive: true, force: true });
    if (!existsSync(files)) await writeFile(unfinished, '');
    const engine = await Engine.start({ folder: files });
    await rm(unfinished, { force: true });
    return engine;
  } catch (error) {
    throw new StartupError(`Cannot open the database in ${files} (${reasonOf(error)}).`);
  }
}
