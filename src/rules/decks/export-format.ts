import { decodeHTMLStrict } from 'entities/decode';
import { LANGUAGES } from '../language.ts';
import type { Example } from '../words/word.ts';
import type { Markup } from './table.ts';
import { WORD_LIMITS } from './tuning.ts';
import type { ColumnRole, WordEntry } from './word-list.ts';

/** The header of our exports. A table that has the id's name is read by these names alone. */
export const EXPORT_COLUMNS = {
  korean: 'Korean',
  fr: 'French',
  en: 'English',
  variants: 'Korean variants',
  note: 'Note',
  theme: 'Theme',
  id: 'Typhoon ID',
  example: 'Examples',
} as const satisfies Partial<Record<ColumnRole | 'fr' | 'en', string>>;

export type ExportColumn = keyof typeof EXPORT_COLUMNS;

/** Tells our ids from the row numbers of other files, and keeps them text in a spreadsheet. */
const ID_PREFIX = 'typhoon:';

export function writeId(id: string): string {
  return ID_PREFIX + id;
}

export function readId(cell: string): string | null {
  if (!cell.startsWith(ID_PREFIX)) return null;
  const id = cell.slice(ID_PREFIX.length).trim();
  return /^[!-~]+$/.test(id) && id.length <= WORD_LIMITS.id ? id : null;
}

/** Bars, since an answer may hold commas, and a French spreadsheet cuts at semicolons. */
export function writeAnswers(answers: readonly string[]): string {
  return answers.map((answer) => answer.replace(/[\\|]/g, '\\$&')).join(' | ');
}

export function readAnswers(cell: string): string[] {
  return (cell.match(/(?:\\.?|[^\\|])+/gs) ?? []).map((answer) => answer.replace(/\\([\\|])/g, '$1'));
}

/** A spreadsheet that expects the other separator cuts a cell there, so a formula can start after either. */
const FORMULA = /((?:^|[,;])[\s"]*)('*[=+\-@])/g;

/** An apostrophe keeps a spreadsheet from running any part of a cell as a formula. */
export function guardFormula(cell: string): string {
  return cell.replace(FORMULA, "$1'$2");
}

export function unguardFormula(cell: string): string {
  return cell.replace(FORMULA, (_, before: string, start: string) => before + start.replace("'", ''));
}

/** Labels such as "[FR]" set the parts of one cell apart. They are text, so they outlive Anki's editor and exports. */
const LABEL = /\[(FR|EN|KO|Note|Theme|Examples)\]/;
/** Invisible, and dropped with all such characters when a word is tidied. */
const WORD_JOINER = '\u2060';

/** Breaks what would pass for a label, or for one of Anki's own tags, in a player's text. */
export function guardLabels(text: string): string {
  return text.replace(new RegExp(`(?=${LABEL.source}|\\[(?:sound|anki):)\\[`, 'g'), `[${WORD_JOINER}`);
}

/** "배를 타요. [FR] Je prends le bateau. [EN] I take the boat." */
function writeExample(example: Example): string {
  const labelled = LANGUAGES.flatMap((language) => {
    const translation = example[language];
    return translation ? `[${language.toUpperCase()}] ${guardLabels(translation)}` : [];
  });
  return [guardLabels(example.korean), ...labelled].join(' ');
}

function readExample(text: string): Example {
  const [korean = '', ...parts] = text.split(LABEL);
  const after = (label: string): string =>
    parts.find((_, index) => index % 2 === 1 && parts[index - 1] === label) ?? '';
  return { korean, fr: after('FR'), en: after('EN') };
}

/** A word's cells, in the order of the header. */
export function writeExportedRow(word: WordEntry & { readonly id: string }): Record<ExportColumn, string> {
  return {
    korean: word.korean,
    fr: writeAnswers(word.meanings.fr),
    en: writeAnswers(word.meanings.en),
    variants: writeAnswers(word.koreanVariants),
    note: word.note ?? '',
    theme: word.theme ?? '',
    id: writeId(word.id),
    example: writeAnswers(word.examples.map(writeExample)),
  };
}

/** The word of a row that one of our exports wrote, yet to pass `checkWord`. Null for any other row. */
export function readExportedRow(
  cells: readonly string[],
  names: readonly (string | null)[],
  markup: Markup,
): (WordEntry & { readonly id: string | null }) | null {
  const text = (column: ExportColumn): string => {
    const wanted = EXPORT_COLUMNS[column].toLowerCase();
    const cell = cells[names.findIndex((name) => name?.toLowerCase() === wanted)] ?? '';
    // 0.1.0 wrote these columns in its Anki export too, as HTML.
    return markup === 'html' ? decodeHTMLStrict(cell) : unguardFormula(cell);
  };
  const id = text('id').trim();
  if (!id.startsWith(ID_PREFIX)) return null;
  return {
    id: readId(id),
    korean: text('korean'),
    koreanVariants: readAnswers(text('variants')),
    meanings: { fr: readAnswers(text('fr')), en: readAnswers(text('en')) },
    examples: readAnswers(text('example')).map(readExample),
    note: text('note'),
    theme: text('theme'),
  };
}

/** An Anki note has only a front and a back, so the back holds these cells. Examples come last: they hold labels. */
const BACK_LABELS = {
  fr: 'FR',
  en: 'EN',
  variants: 'KO',
  note: 'Note',
  theme: 'Theme',
  example: 'Examples',
} as const;
const BACK_COLUMNS = Object.keys(BACK_LABELS) as (keyof typeof BACK_LABELS)[];

/** The lines on the back of a word's note. */
export function writeBack(row: Record<ExportColumn, string>): string[] {
  return BACK_COLUMNS.filter((column) => row[column] !== '').map(
    (column) => `[${BACK_LABELS[column]}] ${column === 'example' ? row[column] : guardLabels(row[column])}`,
  );
}

/** The cells that `writeBack` wrote; null for any other back. A line with no label, added in Anki, joins the note. */
export function readBack(back: string): Partial<Record<ExportColumn, string>> | null {
  if (!/^\[(?:FR|EN)\]\s/m.test(back)) return null;
  const row: Partial<Record<ExportColumn, string>> = {};
  const add = (column: ExportColumn, text = ''): void => {
    if (text.trim() === '') return;
    row[column] = [row[column] ?? [], text.trim()].flat().join(column === 'note' ? ' · ' : ' | ');
  };
  for (const line of back.split('\n')) {
    // An export without HTML puts all the lines on one.
    const [head = '', ...examples] = line.split(`[${BACK_LABELS.example}]`);
    const [unlabelled, ...parts] = head.split(LABEL);
    add('note', unlabelled);
    for (let index = 0; index < parts.length; index += 2)
      add(BACK_COLUMNS.find((column) => BACK_LABELS[column] === parts[index]) ?? 'note', parts[index + 1]);
    for (const example of examples) add('example', example);
  }
  return row;
}
