import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { newFolder } from '../../testing/scratch.ts';

export function fileHolding(bytes: string | Uint8Array): string {
  const file = join(newFolder(), 'world.backup');
  writeFileSync(file, bytes);
  return file;
}

/** Format 1, written apart from the product's own code: these lines, and the trailer that suits them. */
export function sealed(lines: readonly unknown[]): string {
  const rows: Record<string, number> = {};
  let table = '';
  for (const line of lines as { table?: string }[]) {
    if (line.table) rows[(table = line.table)] = 0;
    else if (Array.isArray(line)) rows[table]!++;
  }
  const text = lines.map((line) => `${JSON.stringify(line)}\n`).join('');
  return `${text}${JSON.stringify({ rows, sha256: createHash('sha256').update(text).digest('hex') })}\n`;
}

/** A copy of a backup with its text changed, and a checksum that matches. */
export function edited(file: string, edit: (text: string) => string): string {
  const lines = edit(gunzipSync(readFileSync(file)).toString()).split('\n');
  return fileHolding(gzipSync(sealed(lines.slice(0, -2).map((line): unknown => JSON.parse(line)))));
}
