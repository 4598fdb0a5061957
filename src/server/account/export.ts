import type { EntityManager } from 'typeorm';
import type { PlayerExport } from '../../api/account.ts';
import type { ExportedTable } from '../players/player-hooks.ts';
import { EXPORT_PAGE_ROWS } from './tuning.ts';

type Row = Record<string, unknown>;

/** Each page is a query of its own, so a slow download holds no connection. */
async function* pagesOf(manager: EntityManager, id: string, exported: ExportedTable): AsyncGenerator<Row[]> {
  const { table, where = 'player_id = $1', key, pageSize = EXPORT_PAGE_ROWS } = exported;
  const order = key.map((column) => `"${column}"`).join();
  const afterLast = `AND (${order}) > (${key.map((_, index) => `$${index + 2}`).join()})`;
  for (let last: Row | undefined; ;) {
    const rows: Row[] = await manager.query(
      `SELECT * FROM "${table}" WHERE (${where}) ${last ? afterLast : ''} ORDER BY ${order} LIMIT ${pageSize}`,
      [id, ...(last ? key.map((column) => last?.[column]) : [])],
    );
    if (rows.length > 0) yield rows;
    if (rows.length < pageSize) return;
    last = rows.at(-1);
  }
}

async function* allPagesOf(
  manager: EntityManager,
  playerId: string,
  exported: ExportedTable,
): AsyncGenerator<Row[]> {
  const { perId } = exported;
  const parts = perId ? await manager.query<{ id: string }[]>(perId, [playerId]) : [{ id: playerId }];
  for (const { id } of parts) yield* pagesOf(manager, id, exported);
}

function toLine(row: Row, omitted: readonly string[] = []): string {
  return JSON.stringify(
    Object.fromEntries(Object.entries(row).filter(([column]) => !omitted.includes(column))),
  );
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
    for await (const rows of allPagesOf(manager, head.player.id, exported)) {
      yield separator + rows.map((row) => toLine(row, exported.omit)).join(',\n');
      separator = ',\n';
    }
    yield ']';
  }
  yield '\n}}\n';
}
