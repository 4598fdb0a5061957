import Papa from 'papaparse';
import { plainText } from '../../../rules/decks/cells/markup.ts';
import { namesColumns } from '../../../rules/decks/columns/header.ts';
import { type Row, sampleOf, shareOf } from '../../../rules/decks/table.ts';
import { HANGUL, isKorean, withoutBrackets } from '../../../rules/decks/text.ts';
import { FILE_LIMITS, HEADER_WITHIN_ROWS } from '../../../rules/decks/tuning.ts';
import { minBy } from '../../../rules/lists.ts';

/** The first wins a tie. */
const DELIMITERS = ['\t', ',', ';', '|'];

/** A quote that is never closed would swallow the rows after it, so it is made a character of its cell. */
function withSoundQuotes(text: string, delimiter: string): string {
  const sign = delimiter.replace(/[^\w\s]/g, '\\$&');
  const cell = new RegExp(
    `(?<=^|${sign}) *(?:("[^"]*(?:""[^"]*)*") *(?=${sign}|$)|("(?:(?!${sign}).)*))`,
    'gm',
  );
  const holdsRows = new RegExp(`\\n[가-힣 ]+${sign}"?[a-zà-ÿ]|\\n[a-zà-ÿ ]+${sign}[가-힣]`, 'i');
  const quote = (stray: string): string => `"${stray.replaceAll('"', '""')}"`;
  return text.replace(cell, (_, closed: string | undefined, stray: string | undefined) => {
    if (closed === undefined) return quote(stray ?? '');
    // Two stray quotes, rows apart, look like a pair.
    return holdsRows.test(closed) ? closed.replaceAll('"', '') : closed;
  });
}

/** Rows numbered by the line that they start on. */
export function parseDelimited(text: string, delimiter: string, firstLine = 1): Row[] {
  const hasQuotes = text.includes('"');
  if (Papa.BAD_DELIMITERS.some((bad) => delimiter.includes(bad))) {
    return text
      .split('\n')
      .map((line, index) => ({ number: firstLine + index, cells: line.split(delimiter) }));
  }
  const { data } = Papa.parse<string[]>(hasQuotes ? withSoundQuotes(text, delimiter) : text, {
    delimiter,
    newline: '\n',
  });
  let line = firstLine;
  return data.map((cells) => {
    const number = line++;
    if (hasQuotes) for (const cell of cells) if (cell.includes('\n')) line += cell.split('\n').length - 1;
    return {
      number,
      cells: cells.length > FILE_LIMITS.columns ? cells.slice(0, FILE_LIMITS.columns) : cells,
    };
  });
}

function cellsOf(line: string, delimiter: string): string[] {
  const [row] = parseDelimited(line.slice(0, FILE_LIMITS.cell), delimiter);
  return (row?.cells ?? []).map((cell) => plainText(cell, 'maybe'));
}

/** Whether the Korean has a cell to itself, and something else has another. */
function isWellCut(cells: readonly string[]): boolean {
  const bare = cells.map(withoutBrackets);
  const korean = bare.findIndex((cell) => HANGUL.test(cell));
  const word = bare[korean]?.split('\n')[0] ?? '';
  if (!isKorean(word) || /[\t;|=]|[-:] /.test(word.replace(/^[-\d. ]+/, ''))) return false;
  const other = bare.find((cell, index) => index > korean && /[a-zà-ÿ\d]/i.test(cell) && !isKorean(cell));
  return /[a-zà-ÿ\d]/i.test(bare.slice(0, korean).join('')) || /^[^가-힣]*[a-zà-ÿ\d]/i.test(other ?? '');
}

/** The delimiter of a header near the top, which settles the matter. */
export function delimiterOfHeader(lines: readonly string[]): string | undefined {
  const top = lines.slice(0, HEADER_WITHIN_ROWS);
  const words = top.flatMap((line, index) => (HANGUL.test(line) ? index : []));
  const isBorneOut = (delimiter: string): boolean =>
    words.length === 0 || words.some((index) => top[index]?.includes(delimiter));
  const candidates = top.slice(0, (words[0] ?? top.length) + 1);
  return DELIMITERS.find(
    (delimiter) => isBorneOut(delimiter) && candidates.some((line) => namesColumns(cellsOf(line, delimiter))),
  );
}

/** The delimiter that sets the Korean apart in most lines, if one does. */
export function detectDelimiter(lines: readonly string[]): string | undefined {
  const filled = sampleOf(lines).filter((line) => line.trim() !== '');
  const korean = filled.filter((line) => HANGUL.test(line));
  const scoreOf = (delimiter: string): number => {
    if (korean.length === 0) return shareOf(filled, (line) => line.includes(delimiter));
    // Nobody types a tab inside a cell.
    if (delimiter === '\t') return 1.5 * shareOf(korean, (line) => /[^\s\d.)•*-] *\t\s*\S/.test(line));
    return shareOf(korean, (line) => line.includes(delimiter) && isWellCut(cellsOf(line, delimiter)));
  };
  const best = minBy(
    DELIMITERS.map((delimiter) => ({ delimiter, score: scoreOf(delimiter) })),
    ({ score }) => -score,
  );
  return best && best.score >= 0.5 ? best.delimiter : undefined;
}
