import type { EntityManager } from 'typeorm';
import type { PlayerExport } from '../../api/account.ts';
import { unpacked } from '../database/packed.ts';
import type { ExportedTable } from '../players/player-hooks.ts';
import { readPages, type Row } from './own-rows.ts';

function toLine(row: Row, omitted: readonly string[] = []): string {
  const columns = Object.entries(unpacked(row)).filter(([column]) => !omitted.includes(column));
  const written = (value: unknown): unknown =>
    value instanceof Uint8Array ? Buffer.from(value).toString('base64') : value;
  return JSON.stringify(Object.fromEntries(columns.map(([column, value]) => [column, written(value)])));
}

/** The text of a `PlayerExport`, a page at a time, with one row to a line. */
export async function* writeExport(
  manager: EntityManager,
  head: Omit<PlayerExport, 'records'>,
  tables: readonly ExportedTable[],
): AsyncGenerator<string> {
  yield `${JSON.stringify(head).slice(0, -1)},"records":{`;
  for (const [index, exported] of tables.toSorted((a, b) => (a.table < b.table ? -1 : 1)).entries()) {
    yield `${index > 0 ? ',' : ''}\n"${exported.table}":[`;
    let separator = '\n';
    for await (const rows of readPages(manager, head.player.id, exported)) {
      if (rows.length === 0) continue;
      yield separator + rows.map((row) => toLine(row, exported.omit)).join(',\n');
      separator = ',\n';
    }
    yield ']';
  }
  yield '\n}}\n';
}
