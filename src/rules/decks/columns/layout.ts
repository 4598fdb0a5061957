import { isLanguage } from '../../language.ts';
import { plainText } from '../cells/markup.ts';
import { EXPORT_COLUMNS } from '../export-format.ts';
import { countFilled, isFilled, type Row, sampleOf, type Table } from '../table.ts';
import { shortened, tidyText } from '../text.ts';
import { FILE_LIMITS, PREVIEW } from '../tuning.ts';
import { COLUMN_ROLES, type ColumnChoice, type DetectedTable, type ReadChoices } from '../word-list.ts';
import { findHeader } from './header.ts';
import type { Lexicon } from './language-guess.ts';
import { type Column, detectColumns, type Doubt } from './roles.ts';

/** A table, with what was found of its header and columns. */
export interface Layout {
  readonly table: Table;
  readonly above: readonly Row[];
  readonly header: Row | null;
  readonly body: readonly Row[];
  readonly columns: readonly Column[];
  readonly doubts: readonly Doubt[];
  /** It is one of our exports, whose rows are read as they stand. */
  readonly isExport: boolean;
}

function widthOf(rows: readonly Row[]): number {
  let width = 0;
  for (const { cells } of rows) {
    if (cells.length > width) width = Math.max(width, cells.findLastIndex(isFilled) + 1);
  }
  return width;
}

function isNamed(name: string | null, exportName: string): boolean {
  return name?.toLowerCase() === exportName.toLowerCase();
}

function exportChoices(names: readonly (string | null)[]): ColumnChoice[] {
  return names.map((name, column) => {
    const key = Object.entries(EXPORT_COLUMNS).find(([, exportName]) => isNamed(name, exportName))?.[0];
    if (isLanguage(key)) return { column, role: 'meaning', language: key };
    return { column, role: COLUMN_ROLES.find((role) => role === key) ?? 'ignored' };
  });
}

/** `choices.columns` holds only this table's. */
export function layOut(table: Table, choices: ReadChoices, lexicon: Lexicon): Layout {
  const headerIndex = findHeader(table, choices.header);
  const header = table.rows[headerIndex] ?? null;
  const body = header ? table.rows.slice(headerIndex + 1) : table.rows;
  const written = table.columnNames ?? header?.cells ?? [];
  const width = Math.min(FILE_LIMITS.columns, Math.max(widthOf(body), written.findLastIndex(isFilled) + 1));
  const names = Array.from(
    { length: width },
    (_, index) => shortened(tidyText(plainText(written[index] ?? '', 'maybe')), PREVIEW.excerpt) || null,
  );
  const isExport = names.some((name) => isNamed(name, EXPORT_COLUMNS.id));
  const told = choices.columns ?? [];
  const isOverruled = ({ column, role }: ColumnChoice): boolean =>
    told.some((choice) => choice.column === column || (role === 'korean' && choice.role === role));

  const full = body.filter((row) => countFilled(row) > 1);
  const rows = sampleOf(full.length > 0 ? full : body).map(({ cells }) =>
    cells.slice(0, width).map((cell) => plainText(cell, table.markup)),
  );
  const { columns, doubts } = detectColumns({
    names,
    rows,
    spills: table.spills,
    chosen: [...(isExport ? exportChoices(names).filter((choice) => !isOverruled(choice)) : []), ...told],
    language: choices.language ?? 'en',
    lexicon,
  });
  return {
    table,
    above: table.rows.slice(0, Math.max(0, headerIndex)),
    header,
    body,
    columns,
    doubts,
    isExport,
  };
}

export function describeLayout({ table, header, body, columns }: Layout): DetectedTable {
  const filled = body.filter((row) => countFilled(row) > 0);
  const top = filled.slice(0, 100);
  const full = top.filter((row) => countFilled(row) > 1);
  const samplesOf = (index: number): string[] =>
    (full.length > 0 ? full : top)
      .map(({ cells }) => plainText(cells[index] ?? '', table.markup).replaceAll('\n', ' · '))
      .filter(Boolean)
      .slice(0, PREVIEW.samples)
      .map((cell) => shortened(cell, PREVIEW.excerpt));
  return {
    name: table.name,
    headerRow: header?.number ?? null,
    rows: filled.length,
    columns: columns.map(({ name, role, language }, index) => ({
      name,
      role,
      language,
      samples: samplesOf(index),
    })),
  };
}
