import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export class DictionaryError extends Error {}

const LEARNER_FILE = 'learner-merged.tsv';
const KOREAN_FILES = [LEARNER_FILE, 'wiktionary-ko-en.tsv', 'wiktionary-ko-en-fr.tsv'];
const BRIDGE_FILE = 'bridge-en-fr.tsv';

/** Terms as `toTerm` writes them. Homonyms share theirs. */
export interface Glosses {
  readonly en: Set<string>;
  readonly fr: Set<string>;
}

export interface Dictionaries {
  /** By Korean headword, as `toHeadword` writes it. */
  readonly korean: ReadonlyMap<string, Glosses>;
  /** The French terms of each English term. */
  readonly bridge: ReadonlyMap<string, ReadonlySet<string>>;
  /** The headwords of the 2003 learner list's level A. */
  readonly levelA: ReadonlySet<string>;
}

export function toHeadword(korean: string): string {
  return korean.replace(/[\s\p{P}]/gu, '');
}

/** Drops notes, case, punctuation and a leading article, "to be" or « être ». Accents stay: a wrong one is a miss. */
export function toTerm(text: string): string {
  return withoutNotes(text)
    .toLowerCase()
    .replace(/[’']/g, '')
    .replace(/[\s\p{P}]+/gu, ' ')
    .trim()
    .replace(/^(to be|be|a|an|the|to|être) /, '');
}

function withoutNotes(text: string): string {
  const shorter = text.replace(/\([^()]*\)/g, '');
  return shorter === text ? text : withoutNotes(shorter);
}

function splitTerms(cell = ''): string[] {
  return cell
    .split(' | ')
    .flatMap((gloss) => withoutNotes(gloss).split(/[,;]/))
    .map(toTerm)
    .filter((term) => term !== '');
}

export function readLines(folder: string, file: string): string[] {
  const path = join(folder, file);
  if (!existsSync(path)) throw new DictionaryError(`${file} is missing from ${folder}.`);
  return readFileSync(path, 'utf8')
    .split(/\r?\n/)
    .filter((line) => line !== '');
}

export function readRows(
  folder: string,
  file: string,
  required: readonly string[],
): Record<string, string | undefined>[] {
  const [header = '', ...lines] = readLines(folder, file);
  const columns = header.split('\t');
  const absent = required.find((column) => !columns.includes(column));
  if (absent) throw new DictionaryError(`${join(folder, file)} has no "${absent}" column.`);
  return lines.map((line) => {
    const cells = line.split('\t');
    return Object.fromEntries(columns.map((column, index) => [column, cells[index]]));
  });
}

export function readDictionaries(folder: string): Dictionaries {
  if (!existsSync(folder)) throw new DictionaryError(`The folder of dictionaries ${folder} does not exist.`);

  const korean = new Map<string, Glosses>();
  for (const row of KOREAN_FILES.flatMap((file) => readRows(folder, file, ['korean', 'english', 'french']))) {
    const headword = toHeadword(row.korean ?? '');
    const glosses = korean.get(headword) ?? { en: new Set(), fr: new Set() };
    for (const term of [...splitTerms(row.english), ...splitTerms(row.english_kengdic)]) glosses.en.add(term);
    for (const term of splitTerms(row.french)) glosses.fr.add(term);
    korean.set(headword, glosses);
  }

  const bridge = new Map<string, Set<string>>();
  for (const row of readRows(folder, BRIDGE_FILE, ['english', 'french'])) {
    const english = toTerm(row.english ?? '');
    bridge.set(english, new Set([...(bridge.get(english) ?? []), ...splitTerms(row.french)]));
  }

  const levelA = new Set(
    readRows(folder, LEARNER_FILE, ['korean', 'nikl_2003'])
      .filter((row) => row.nikl_2003 === 'A')
      .map((row) => toHeadword(row.korean ?? '')),
  );

  return { korean, bridge, levelA };
}
