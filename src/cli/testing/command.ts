import { inject, onTestFinished } from 'vitest';
import { launchMain, type Launched } from './launch.ts';

export type { Launched };

/** The command as compiled for this run of the tests. */
export function compiledMain(): string {
  return inject('compiledMain');
}

/** Runs the command until the current test ends. */
export function launch(args: string[], environment?: NodeJS.ProcessEnv): Launched {
  const launched = launchMain(compiledMain(), args, environment);
  onTestFinished(async () => void (await launched.stop('SIGKILL')));
  return launched;
}
