import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { copyFile, mkdtemp, rm, symlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import type { TestProject } from 'vitest/node';
import { EMPTY_DATABASE } from '../../server/database/embedded/empty-database.js';

declare module 'vitest' {
  interface ProvidedContext {
    compiledMain: string;
  }
}

/** Compiles the command apart from `dist`, so that tests never run a stale build. It has no page. */
export default async function compileCommand(project: TestProject): Promise<() => Promise<void>> {
  const folder = await mkdtemp(join(tmpdir(), 'typhoon-command-'));
  await copyFile('package.json', join(folder, 'package.json'));
  await symlink(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  const flags = ['-p', 'tsconfig.server.json', '--noCheck', '--declaration', 'false'];
  const compiler = 'node_modules/typescript/bin/tsc';
  await promisify(execFile)(process.execPath, [compiler, ...flags, '--outDir', join(folder, 'dist')]);
  if (existsSync(EMPTY_DATABASE))
    await copyFile(EMPTY_DATABASE, join(folder, 'dist', basename(EMPTY_DATABASE.pathname)));
  project.provide('compiledMain', join(folder, 'dist/cli/main.js'));
  return () => rm(folder, { recursive: true, force: true });
}
