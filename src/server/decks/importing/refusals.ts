import type { ImportReport } from '../../../api/deck-import.ts';
import type { ErrorCode } from '../../../api/errors.ts';
import {
  type Detected,
  ENCODING_NAMES,
  type Refusal,
  SEPARATORS,
  type SkippedRow,
} from '../../../rules/decks/word-list.ts';
import { WORD_PROBLEMS } from '../../../rules/decks/word-problems.ts';
import type { Language, Localized } from '../../../rules/language.ts';
import { ApiError } from '../../api-error.ts';
import { UPLOADS } from './tuning.ts';

/** The readers' refusals, and those that come before or around them. */
export type ImportProblem = Refusal | { readonly code: 'too_complex' | 'imports_full' };

const SEPARATOR_WORDS = new Map<string, Localized>([
  ['\t', { en: 'at tabs', fr: 'aux tabulations' }],
  [SEPARATORS.script, { en: 'where the alphabet changes', fr: 'aux changements d’alphabet' }],
  [SEPARATORS.lines, { en: 'at line breaks', fr: 'aux sauts de ligne' }],
]);

/** How the text was read, since a wrong guess is the usual reason for finding no Korean. */
function howRead(detected: Detected | null): Localized {
  if (!detected?.encoding) return { en: '', fr: '' };
  const encoding = ENCODING_NAMES[detected.encoding];
  const separator = detected.separator ?? '';
  const cut = SEPARATOR_WORDS.get(separator) ?? { en: `at “${separator}”`, fr: `à chaque « ${separator} »` };
  return {
    en: ` The text was read as ${encoding} and cut ${cut.en}. If that is wrong, choose another encoding or separator.`,
    fr: ` Le texte a été lu en ${encoding} et découpé ${cut.fr}. En cas d’erreur, choisissez un autre encodage ou séparateur.`,
  };
}

function wordingOf(
  problem: ImportProblem,
  language: Language,
  detected: Detected | null,
): [code: ErrorCode, en: string, fr: string] {
  const number = (value: number): string => value.toLocaleString(language);
  const megabytes = (bytes: number): string => number(Math.floor(bytes / 2 ** 20));
  const read = howRead(detected);
  switch (problem.code) {
    case 'empty':
      return ['file_empty', 'This file is empty.', 'Ce fichier est vide.'];
    case 'wrong_kind':
      return [
        'file_wrong_kind',
        'This kind of file cannot be read. Send an Anki package, an .xlsx workbook with no password, or a CSV or text file, or paste the list.',
        'Ce type de fichier ne peut pas être lu. Envoyez un paquet Anki, un classeur .xlsx sans mot de passe, ou un fichier CSV ou texte, ou collez la liste.',
      ];
    case 'unclosed_quote':
      return [
        'file_damaged',
        `Line ${problem.row} has a cell that opens with a quotation mark and does not end with one. Close it or remove it.`,
        `À la ligne ${problem.row}, une cellule commence par un guillemet et ne se termine pas par un autre. Fermez-le ou retirez-le.`,
      ];
    case 'truncated':
      return [
        'file_truncated',
        'This file is truncated: its end is missing. Download or export it again.',
        'Ce fichier est tronqué : il en manque la fin. Téléchargez-le ou exportez-le de nouveau.',
      ];
    case 'damaged':
      return [
        'file_damaged',
        'This file is damaged. Export it again.',
        'Ce fichier est endommagé. Exportez-le de nouveau.',
      ];
    case 'encrypted':
      return [
        'file_encrypted',
        'This file is encrypted. Save a copy without a password.',
        'Ce fichier est chiffré. Enregistrez-en une copie sans mot de passe.',
      ];
    case 'file_too_large':
      return [
        'file_too_large',
        `This file is too large: the limit is ${megabytes(problem.limit)} MB.`,
        `Ce fichier est trop volumineux : la limite est de ${megabytes(problem.limit)} Mo.`,
      ];
    case 'unpacked_too_large':
      return [
        'file_too_large',
        `Once unpacked, this file’s text is larger than ${megabytes(problem.limit)} MB. Export one deck or sheet at a time.`,
        `Une fois décompressé, le texte de ce fichier dépasse ${megabytes(problem.limit)} Mo. Exportez un paquet ou une feuille à la fois.`,
      ];
    case 'too_many_rows':
      return [
        'file_too_large',
        `This file has more than ${number(problem.limit)} rows. Split it.`,
        `Ce fichier compte plus de ${number(problem.limit)} lignes. Divisez-le.`,
      ];
    case 'too_many_words':
      return [
        'file_too_large',
        `This file has more than ${number(problem.limit)} words. Split it.`,
        `Ce fichier compte plus de ${number(problem.limit)} mots. Divisez-le.`,
      ];
    case 'too_many_marks':
      return [
        'file_damaged',
        `This file piles more than ${number(problem.limit)} accents on one letter. Remove them, and send it again.`,
        `Ce fichier empile plus de ${number(problem.limit)} accents sur une même lettre. Retirez-les, puis renvoyez-le.`,
      ];
    case 'no_korean': {
      const [en, fr] = problem.unit === 'notes' ? ['note', 'note'] : ['row', 'ligne'];
      const count = number(problem.count);
      return [
        'file_without_words',
        `This file has ${count} ${en}${problem.count === 1 ? '' : 's'}, and no Korean.${read.en}`,
        `Ce fichier compte ${count} ${fr}${problem.count < 2 ? '' : 's'}, et aucun mot coréen.${read.fr}`,
      ];
    }
    case 'korean_lost':
      return [
        'file_without_words',
        'The Korean became question marks when this file was saved. Save it again as “CSV UTF-8”.',
        'Le coréen est devenu des points d’interrogation à l’enregistrement. Enregistrez de nouveau le fichier au format « CSV UTF-8 ».',
      ];
    case 'no_words':
      return [
        'file_without_words',
        `No row gives a word to play. ${WORD_PROBLEMS[problem.reason].en}${read.en}`,
        `Aucune ligne ne donne de mot à jouer. ${WORD_PROBLEMS[problem.reason].fr}${read.fr}`,
      ];
    case 'no_such_column':
      return [
        'column_not_found',
        `Table ${problem.table} has no column ${problem.column}, counting from 0.`,
        `Le tableau ${problem.table} n’a pas de colonne ${problem.column}, en comptant à partir de 0.`,
      ];
    case 'too_complex':
      return [
        'file_too_complex',
        'This file takes too much time or memory to read. Split it.',
        'La lecture de ce fichier demande trop de temps ou de mémoire. Divisez-le.',
      ];
    case 'imports_full':
      return [
        'imports_full',
        'Too many imports are under way. Try again in a moment.',
        'Trop d’importations sont en cours. Réessayez dans un instant.',
      ];
  }
}

export function describeSkipped(rows: readonly SkippedRow[], language: Language): ImportReport['skipped'] {
  return rows.map((row) => ({ ...row, code: row.reason, reason: WORD_PROBLEMS[row.reason][language] }));
}

export interface Findings {
  readonly detected: Detected | null;
  readonly skipped: readonly SkippedRow[];
}

/** Worded in the player's language. It carries what was read, so that the page can offer other choices. */
export class ImportRefused extends ApiError {
  constructor(
    problem: ImportProblem,
    language: Language,
    readonly findings: Findings = { detected: null, skipped: [] },
  ) {
    const [code, en, fr] = wordingOf(problem, language, findings.detected);
    super(code, { en, fr }[language], code === 'imports_full' ? UPLOADS.retryAfterSeconds : undefined);
  }
}
