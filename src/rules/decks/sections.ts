import { plainText } from './cells/markup.ts';
import type { Layout } from './columns/layout.ts';
import { headingText, isMarkedHeading, LESSON, soundsLikeATitle } from './headings.ts';
import { cutLine } from './lines/cut-line.ts';
import { countFilled, isFilled, type Row } from './table.ts';
import { HANGUL, tidyText } from './text.ts';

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
  if (isPadded && index > 0 && columns[index]?.role === 'meaning' && columns[0]?.role !== 'ignored')
    return 'word';
  if (!previous) return isPadded && index === meaning && !CAPITAL.test(text) ? 'word' : 'heading';
  if (afterBlank || (CAPITAL.test(text) && !CAPITAL.test(previous.cells[meaning] ?? ''))) return 'heading';
  if (isPadded) return index === meaning ? 'word' : 'heading';
  return !header && previous.cells.length <= meaning + 1 && columns[0]?.role === 'korean'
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

/** Sorts a table's rows into its title, headings and words. */
export function outline(layout: Layout): Outline {
  const { table, header, above, body, columns } = layout;
  const korean = columns.findIndex(({ role }) => role === 'korean');
  const entries: Entry[] = [];
  const leading = above.filter((row) => countFilled(row) > 0);
  const strays: Row[] = [];
  let opening: Row[] = [];
  let unused: Row[] = [];
  let heading: string | null = null;
  let headings = 0;
  let afterBlank = false;
  for (const row of body) {
    const filled = countFilled(row);
    const wasAfterBlank = afterBlank;
    afterBlank = filled === 0;
    // Rules, and a header that each printed page repeats, say nothing.
    if (filled === 0 || (filled === 1 && /^[\s\-–—=_*`~+]+$/.test(row.cells.join('')))) {
      afterBlank = true;
      continue;
    }
    if (header && row.cells.every((cell, index) => cell === (header.cells[index] ?? ''))) continue;
    const previous = entries.at(-1);
    let kind: RowKind = 'word';
    if (table.style !== 'records' && korean >= 0) {
      if (filled === 1)
        kind = kindOfLoneRow(row, layout, { afterBlank: wasAfterBlank, previous: previous?.row });
      else if (isCutHeading(row, layout, korean)) kind = 'heading';
    }
    if (kind === 'wrapped' && previous && unused.length === 0) {
      entries[entries.length - 1] = { ...previous, row: withWrappedLine(previous.row, row.cells.join('')) };
    } else if (kind !== 'word') {
      unused.push(row);
    } else {
      const last = unused.at(-1);
      if (last) heading = headingText(textOfRow(last, layout)) || null;
      if (!previous) opening = unused;
      else if (last) {
        headings++;
        for (const stray of unused.slice(0, -1)) strays.push(stray);
      }
      if (last) unused = [];
      else if (!previous) opening = [];
      entries.push({ row, heading });
    }
  }
  // The last line before the first word is a heading if others follow, or if a title came before it.
  const lastOpening = opening.at(-1);
  const isFirstHeading =
    lastOpening !== undefined &&
    (headings > 0 ||
      header !== null ||
      (opening.length > 1 &&
        /^#/.test(lastOpening.cells[0] ?? '') &&
        !/^#/.test(opening[0]?.cells[0] ?? '')));
  const [title, ...further] = [...leading, ...(isFirstHeading ? opening.slice(0, -1) : opening)];
  return {
    title: title ? headingText(textOfRow(title, layout)) || null : null,
    entries: isFirstHeading || !lastOpening ? entries : entries.map(({ row }) => ({ row, heading: null })),
    strays: [...further, ...strays, ...unused],
  };
}
