import { mkdtempSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inject } from 'vitest';

export function newFolder(): string {
  return mkdtempSync(join(inject('scratchFolder'), 'folder-'));
}

export function migratedDump(): Uint8Array {
  return readFileSync(join(inject('scratchFolder'), 'dump.tar'));
}
