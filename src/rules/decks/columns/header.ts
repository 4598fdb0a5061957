import { plainText } from '../cells/markup.ts';
import { countFilled, type Row, type Table } from '../table.ts';
import { HANGUL } from '../text.ts';
import { HEADER_WITHIN_ROWS } from '../tuning.ts';
import { namesAMeaning, strictHintOf } from './names.ts';

/** "한국어, English" names two columns, while "한국어, Korean" and "영어, English" are words. */
export function namesColumns(cells: readonly string[]): boolean {
  const hints = cells.map(strictHintOf);
  const known = new Set(hints.filter(Boolean));
  if (known.size < 2) return false;
  if (!cells.some((cell) => HANGUL.test(cell))) return true;
  const allKnown = cells.every((cell, index) => !HANGUL.test(cell) || hints[index]);
  const hasKorean = known.has('korean') || known.has('side');
  return (
    allKnown && hasKorean && (known.has('back') || hints.some(namesAMeaning)) && !translatesItself(cells)
  );
}

/** "한국어, Korean, coréen" or "영어, English, word": a cell in Latin letters repeats the Korean one. */
function translatesItself(cells: readonly string[]): boolean {
  const hint = strictHintOf(cells.find((cell) => HANGUL.test(cell)) ?? '');
  return cells.some((cell) => !HANGUL.test(cell) && strictHintOf(cell) === hint);
}

/** The index of the row that names the columns, or -1. */
export function findHeader({ rows, markup, columnNames }: Table, chosen: boolean | undefined): number {
  if (columnNames || chosen === false) return -1;
  const top: { index: number; cells: string[] }[] = [];
  for (let index = 0; index < rows.length && top.length < HEADER_WITHIN_ROWS; index++) {
    const row: Row | undefined = rows[index];
    if (row && countFilled(row) > 1)
      top.push({ index, cells: row.cells.map((cell) => plainText(cell, markup)) });
  }
  const withKorean = top.filter(({ cells }) => cells.some((cell) => HANGUL.test(cell)));
  // One row of Korean above a header is a title.
  const lastPlace = withKorean[1]?.index ?? Infinity;
  const named = top.find(({ index, cells }) => index <= lastPlace && namesColumns(cells));
  if (named) return named.index;
  if (chosen) return top[0]?.index ?? -1;

  const [first] = withKorean;
  if (!first) return -1;
  const koreanColumn = first.cells.findIndex((cell) => HANGUL.test(cell));
  const above = top.findLast(({ index }) => index < first.index);
  const name = above?.cells[koreanColumn] ?? '';
  // A heading such as "Leçon 1; La famille" has a number, and a broken word has no letter there.
  const isName =
    /\p{L}/u.test(name) && !above?.cells.some((cell) => /^#.|\d$/.test(cell) && !/^\D+1$/.test(name));
  return above && isName && !/^[A-Z]{2,4}$/.test(name) ? above.index : -1;
}
