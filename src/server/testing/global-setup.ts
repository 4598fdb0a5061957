import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { createMigratedDump } from '../database/open-database.ts';

declare module 'vitest' {
  interface ProvidedContext {
    /** Holds `dump.tar`, and whatever tests write. Removed at the end. */
    scratchFolder: string;
  }
}

export default async function setUp(project: TestProject): Promise<() => Promise<void>> {
  const folder = await mkdtemp(join(tmpdir(), 'typhoon-test-'));
  await writeFile(join(folder, 'dump.tar'), await createMigratedDump());
  project.provide('scratchFolder', folder);
  return () => rm(folder, { recursive: true, force: true });
}
