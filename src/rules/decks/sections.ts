import { plainText } from './cells/markup.ts';
import type { Layout } from './columns/layout.ts';
import { headingText, isMarkedHeading, LESSON, soundsLikeATitle } from './headings.ts';
import { cutLine } from './lines/cut-line.ts';
import { countFilled, isFilled, type Row } from './table.ts';
import { HANGUL, tidyText } from './text.ts';
import { FILE_LIMITS } from './tuning.ts';

/** A row that should be a word, and the heading that it stands under. */
export interface Entry {
  readonly row: Row;
  readonly heading: string | null;
}

export interface Outline {
  readonly title: string | null;
  readonly entries: readonly Entry[];
  /** Further titles, and headings with nothing under them. */
  readonly strays: readonly Row[];
}

interface Place {
  readonly afterBlank: boolean;
  /** The word above, if there is one yet. */
  readonly previous: Row | undefined;
}

type RowKind = 'word' | 'heading' | 'wrapped';

const CAPITAL = /^\P{L}*\p{Lu}/u;

export function textOfRow({ cells }: Row, layout: Layout): string {
  return tidyText(
    cells
      .map((cell) => plainText(cell, layout.table.markup))
      .filter(Boolean)
      .join(' · '),
  );
}

/** Under "Lesson", 3 is "Lesson 3". */
export function themeOfCell(cell: string, index: number, { table, columns }: Layout): string {
  const text = plainText(cell, table.markup);
  return /^\d+$/.test(text) ? `${columns[index]?.name ?? ''} ${text}` : text;
}

/** A row of one cell is a heading, the end of the definition above, or a word that lacks a half. */
function kindOfLoneRow(row: Row, layout: Layout, { afterBlank, previous }: Place): RowKind {
  const { table, columns, header } = layout;
  const text = textOfRow(row, layout);
  const index = row.cells.findIndex(isFilled);
  if (isMarkedHeading(text) || /^\*\*.+\*\*$/.test(row.cells[index] ?? '')) return 'heading';
  if (HANGUL.test(text)) {
    const cut = cutLine(text);
    const isTitle = soundsLikeATitle(text) ? text.includes(' ') : cut?.gap === '';
    return !previous && isTitle ? 'heading' : 'word';
  }
  if (table.style === 'chat' || !/\p{L}/u.test(text)) return 'word';
  const meaning = columns.findLastIndex(({ role }) => role === 'meaning');
  const isPadded = row.cells.length > 1 || table.style === 'sheet';
  // A heading starts in the list's first column. A cell further right is what is left of a word.
  if (isPadded && index > columns.findIndex(({ role }) => role !== 'ignored')) return 'word';
  if (!previous) return isPadded && index === meaning && !CAPITAL.test(text) ? 'word' : 'heading';
  const capitalsAreUsual =
    (isPadded || table.style === 'tabbed') && CAPITAL.test(previous.cells[meaning] ?? '');
  if (afterBlank || (CAPITAL.test(text) && !capitalsAreUsual)) return 'heading';
  if (isPadded) return index === meaning ? 'word' : 'heading';
  return !header &&
    previous.cells.length <= meaning + 1 &&
    (previous.cells.at(-1) ?? '').length < FILE_LIMITS.cell &&
    columns[0]?.role === 'korean'
    ? 'wrapped'
    : 'word';
}

/** A heading that the separator has cut, such as "Leçon 2; La famille" or "# food, drink". */
function isCutHeading(row: Row, layout: Layout, korean: number): boolean {
  const index = row.cells.findIndex(isFilled);
  const first = row.cells[index] ?? '';
  if (index !== korean && HANGUL.test(row.cells[korean] ?? '')) return false;
  return /^#(?!\d)/.test(first) || (layout.columns[index]?.role !== 'theme' && LESSON.test(first));
}

function withWrappedLine(row: Row, line: string): Row {
  return { ...row, cells: row.cells.with(-1, `${row.cells.at(-1) ?? ''}\n${line}`) };
}

/** A word's row, and the headings just above it. */
interface Item {
  row: Row;
  readonly above: readonly Row[];
}

const NO_ROWS: readonly Row[] = [];
/** "# Source: my teacher". */
const COMMENT = /^# ?\p{L}+: ./u;
const RULE = /^[\s\-–—=_*`~+]+$/;

/** The words in order, and the headings left over after the last. */
function itemsOf(layout: Layout): { items: Item[]; trailing: readonly Row[] } {
  const { table, header, body, columns } = layout;
  const korean = columns.findIndex(({ role }) => role === 'korean');
  const items: Item[] = [];
  let headings: Row[] = [];
  let isBlank = false;
  for (const row of body) {
    const filled = countFilled(row);
    const afterBlank = isBlank;
    isBlank = filled === 0 || (filled === 1 && RULE.test(row.cells.join('')));
    // Each page or section may repeat the header.
    if (isBlank || (header && row.cells.every((cell, index) => cell === (header.cells[index] ?? ''))))
      continue;
    const last = items.at(-1);
    let kind: RowKind = 'word';
    if (table.style !== 'records' && korean >= 0) {
      if (filled === 1) kind = kindOfLoneRow(row, layout, { afterBlank, previous: last?.row });
      else if (isCutHeading(row, layout, korean)) kind = 'heading';
    }
    if (kind === 'wrapped' && last && headings.length === 0)
      last.row = withWrappedLine(last.row, row.cells.join(''));
    else if (kind !== 'word') headings.push(row);
    else if (headings.length === 0) items.push({ row, above: NO_ROWS });
    else {
      items.push({ row, above: headings });
      headings = [];
    }
  }
  return { items, trailing: headings };
}

/** Whether the last line before the first word heads a section, rather than the whole list. */
function opensASection(opening: readonly Row[], items: readonly Item[], layout: Layout): boolean {
  const last = opening.at(-1);
  if (!last) return false;
  const hasOthers = items.some(({ above }, index) => index > 0 && above.length > 0);
  const text = textOfRow(last, layout);
  const isMarked = isMarkedHeading(text) && !COMMENT.test(text);
  if (layout.header) return last.number > layout.header.number || (hasOthers && isMarked);
  return hasOthers || (opening.length > 1 && isMarked);
}

/** Sorts a table's rows into its title, headings and words. */
export function outline(layout: Layout): Outline {
  const { items, trailing } = itemsOf(layout);
  const textOf = (row: Row | undefined): string | null =>
    (row && headingText(textOfRow(row, layout))) || null;
  const opening = [...layout.above.filter((row) => countFilled(row) > 0), ...(items[0]?.above ?? [])];
  let heading = opensASection(opening, items, layout) ? textOf(opening.pop()) : null;
  const korean = layout.columns.findIndex(({ role }) => role === 'korean');
  // A theme to the left of the words is often written once, in a merged cell.
  const margin =
    layout.table.style === 'records'
      ? -1
      : layout.columns.findIndex(({ role }, index) => role === 'theme' && index < korean);
  const entries = items.map(({ row, above }, index) => {
    if (index > 0 && above.length > 0) heading = textOf(above.at(-1));
    const aside = row.cells[margin] ?? '';
    if (isFilled(aside)) heading = themeOfCell(aside, margin, layout);
    return { row, heading };
  });
  const unused = items.slice(1).flatMap(({ above }) => (above.length > 1 ? above.slice(0, -1) : NO_ROWS));
  return { title: textOf(opening[0]), entries, strays: [...opening.slice(1), ...unused, ...trailing] };
}
