import { plainText } from '../cells/markup.ts';
import { cutLine } from '../lines/cut-line.ts';
import { countFilled, sampleOf, shareOf, type Table } from '../table.ts';
import { isKorean, LATIN } from '../text.ts';
import type { Layout } from './layout.ts';

/** Cuts in two a column whose cells hold both the word and its meaning, as a cloze's text may. */
function splitMixedColumn({ table, body, columns }: Layout, korean: number): Table[] | null {
  const hasMeanings = columns.some(({ role }) => role === 'meaning');
  const cut = (cells: readonly string[]): readonly string[] | undefined => {
    const line = cutLine(plainText(cells[korean] ?? '', table.markup).replaceAll('\n', '\t'));
    // Beside a column of meanings, brackets hold a note.
    return hasMeanings && line?.gap === '(' ? undefined : line?.cells;
  };
  const filled = sampleOf(body).filter((row) => countFilled(row) > (hasMeanings ? 1 : 0));
  if (shareOf(filled, ({ cells }) => cut(cells) !== undefined) < (hasMeanings ? 0.8 : 0.5)) return null;
  const rows = table.rows.map((row) => {
    const [word, ...rest] = cut(row.cells) ?? [];
    if (word === undefined) return row;
    const cells = columns.map((_, index) => (index === korean ? word : (row.cells[index] ?? '')));
    return { ...row, cells: [...cells, rest.join('\n')] };
  });
  return [{ ...table, rows }];
}

/** Parts lists that stand side by side, to fill a printed page. */
function splitSideBySide({ table, body, header, columns }: Layout, korean: number): Table[] | null {
  if (table.style === 'records') return null;
  const rows = sampleOf(body).filter((row) => countFilled(row) > 1);
  const meaning = columns.findIndex(({ role }) => role === 'meaning');
  const repeats = (index: number): boolean => {
    const { name, role } = columns[index] ?? {};
    const partner = index + meaning - korean;
    if (header) return Boolean(name) && name === columns[korean]?.name && partner < columns.length;
    const isPair = ({ cells }: (typeof rows)[number]): boolean =>
      isKorean(cells[index] ?? '') &&
      LATIN.test(cells[partner] ?? '') &&
      cells[index]?.[0] !== cells[korean]?.[0];
    return role === 'ignored' && columns[partner]?.role !== 'romanisation' && shareOf(rows, isPair) >= 0.6;
  };
  const period = columns.findIndex((_, index) => index > korean + 1 && repeats(index)) - korean;
  if (meaning < 0 || period <= 0) return null;
  // Each list starts as far before its Korean as the first does, empty columns aside.
  const margin = columns.findIndex((_, index) => rows.some(({ cells }) => cells[index]));
  return Array.from({ length: Math.ceil((columns.length - margin) / period) }, (_, part) => ({
    ...table,
    style: 'sheet',
    rows: table.rows.map((row) => ({
      ...row,
      cells: row.cells.slice(margin + part * period, margin + (part + 1) * period),
    })),
  }));
}

/** The tables that one really is, or null if it is a plain list. */
export function reshape(layout: Layout): Table[] | null {
  const korean = layout.columns.findIndex(({ role }) => role === 'korean');
  if (korean < 0 || layout.isExport) return null;
  return splitMixedColumn(layout, korean) ?? splitSideBySide(layout, korean);
}
