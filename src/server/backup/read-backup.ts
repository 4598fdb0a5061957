import { createHash } from 'node:crypto';
import { constants } from 'node:fs';
import { access, stat } from 'node:fs/promises';
import { isDeepStrictEqual } from 'node:util';
import { isFromNewerRelease, newerReleaseError } from '../database/migrate.ts';
import { reasonOf, StartupError, systemCodeOf } from '../startup-error.ts';
import {
  AnyHeader,
  FORMAT_VERSION,
  Header,
  Marker,
  type BackupSummary,
  type Row,
  type Sequences,
  type TableStart,
} from './format.ts';
import { linesOf, looksLikeBackup } from './lines.ts';

export type Entry = TableStart | Sequences | { readonly row: Row; readonly bytes: number };

async function checkIsBackup(file: string): Promise<void> {
  await access(file, constants.R_OK).catch((error: unknown) => {
    const cause = systemCodeOf(error) === 'ENOENT' ? 'there is no such file' : reasonOf(error);
    throw new StartupError(`Cannot read ${file}: ${cause}.`);
  });
  if (!(await stat(file)).isFile()) throw new StartupError(`Cannot read ${file}: it is not a file.`);
  if (!(await looksLikeBackup(file))) {
    throw new StartupError(`${file} is not a backup of Hangeul Typhoon, or its first bytes were changed.`);
  }
}

/** JSON's own errors quote the text, which may hold anything. */
function parseLine(line: Buffer): unknown {
  try {
    return JSON.parse(line.toString());
  } catch {
    return undefined;
  }
}

function readHeader(value: unknown, file: string): Header {
  const { version = 0, release } = AnyHeader.safeParse(value).data ?? {};
  const header = Header.safeParse(value).data;
  if (version > FORMAT_VERSION) throw newerReleaseError(`The backup ${file}`, release);
  if (!header) throw new Error('its header is unreadable');
  return header;
}

function isRow(value: unknown, table: TableStart | undefined): value is Row {
  return (
    Array.isArray(value) &&
    value.length === table?.columns.length &&
    value.every((cell) => cell === null || typeof cell === 'string')
  );
}

async function* entriesOf(file: string): AsyncGenerator<Entry, BackupSummary> {
  const hash = createHash('sha256');
  const counts = new Map<string, number>();
  let header: Header | undefined;
  let table: TableStart | undefined;
  let summary: BackupSummary | undefined;
  let number = 0;
  for await (const line of linesOf(file)) {
    number++;
    if (summary) throw new Error('something follows its last line');
    const value = parseLine(line);
    if (!header) {
      header = readHeader(value, file);
    } else if (table && isRow(value, table)) {
      counts.set(table.table, (counts.get(table.table) ?? 0) + 1);
      yield { row: value, bytes: line.length };
    } else {
      const marker = Marker.safeParse(value).data;
      if (!marker) throw new Error(`line ${number} is unreadable`);
      if ('sha256' in marker) {
        if (marker.sha256 !== hash.copy().digest('hex')) throw new Error('its checksum does not match');
        if (!isDeepStrictEqual(marker.rows, Object.fromEntries(counts)))
          throw new Error('its counts are wrong');
        summary = { header, rows: marker.rows };
      } else {
        table = 'table' in marker ? marker : undefined;
        if (table && counts.has(table.table)) throw new Error(`it holds the table ${table.table} twice`);
        if (table) counts.set(table.table, 0);
        yield marker;
      }
    }
    hash.update(line);
  }
  if (!summary) throw new Error('it is cut short');
  return summary;
}

/** Hands each entry to `visit`, in order. They can be trusted only once this returns. */
export async function readBackup(
  file: string,
  visit: (entry: Entry) => Promise<void> | void,
): Promise<BackupSummary> {
  await checkIsBackup(file);
  const entries = entriesOf(file);
  for (;;) {
    const next = await entries.next().catch((error: unknown) => {
      if (error instanceof StartupError) throw error;
      const cause = systemCodeOf(error) === 'Z_BUF_ERROR' ? 'it is cut short' : reasonOf(error);
      throw new StartupError(`The backup ${file} is damaged: ${cause}.`);
    });
    if (next.done) return next.value;
    try {
      await visit(next.value);
    } catch (error) {
      // Closes the file, then throws it back.
      await entries.throw(error);
    }
  }
}

/** Reads the whole file. Throws unless it is intact, and from this release or an earlier one. */
export async function checkBackup(file: string): Promise<BackupSummary> {
  const summary = await readBackup(file, () => undefined);
  const { migrations, release } = summary.header;
  if (isFromNewerRelease(migrations)) throw newerReleaseError(`The backup ${file}`, release);
  return summary;
}
