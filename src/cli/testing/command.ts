import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFile, symlink } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { onTestFinished } from 'vitest';
import { newFolder } from '../../server/testing/scratch.ts';

export interface Exit {
  readonly code: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

export interface Launched {
  readonly exit: Promise<Exit>;
  /** The address that it prints once it serves. */
  url(): Promise<string>;
  stop(signal: NodeJS.Signals): Promise<Exit>;
}

export type Launch = (args: string[], environment?: NodeJS.ProcessEnv) => Launched;

function launch(main: string, args: string[], environment: NodeJS.ProcessEnv = {}): Launched {
  const child = spawn(process.execPath, [main, ...args], {
    env: { ...process.env, DATABASE_URL: '', ...environment },
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  const output = { stdout: '', stderr: '' };
  child.stdout.on('data', (chunk) => (output.stdout += chunk));
  child.stderr.on('data', (chunk) => (output.stderr += chunk));
  const exit = once(child, 'close').then((): Exit => ({ code: child.exitCode, ...output }));
  return {
    exit,
    async url() {
      for (;;) {
        const url = /http:\/\/\S+/.exec(output.stdout)?.[0];
        if (url) return url;
        const next = await Promise.race([once(child.stdout, 'data'), exit]);
        if ('code' in next) throw new Error(`The server ended without serving: ${next.stderr}`);
      }
    },
    stop(signal) {
      child.kill(signal);
      return exit;
    },
  };
}

/** Compiles the command apart from `dist`, so that tests never run a stale build. */
export async function buildCommand(): Promise<Launch> {
  const folder = newFolder();
  await copyFile('package.json', join(folder, 'package.json'));
  await symlink(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  const flags = [
    '-p',
    'tsconfig.server.json',
    '--noCheck',
    '--declaration',
    'false',
    '--outDir',
    join(folder, 'dist'),
  ];
  await promisify(execFile)(process.execPath, ['node_modules/typescript/bin/tsc', ...flags]);
  return (args, environment) => launch(join(folder, 'dist/cli/main.js'), args, environment);
}
