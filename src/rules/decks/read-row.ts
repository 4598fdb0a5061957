import { answersOf } from '../answers/grammar.ts';
import { type Language, LANGUAGES } from '../language.ts';
import { unique } from '../lists.ts';
import type { Dictionary } from '../words/dictionary.ts';
import type { Example, Word } from '../words/word.ts';
import { afterRomanisation } from './cells/romanisation.ts';
import { sortAsides, sortKoreanCell, sortMeaningCell } from './cells/sort-cell.ts';
import { koreanProblemOf, meaningProblemOf } from './check-word.ts';
import { columnsOf, type Layout } from './columns/layout.ts';
import { cutLine } from './lines/cut-line.ts';
import type { Entry } from './outline.ts';
import { countFilled, type Row } from './table.ts';
import { HANGUL, isKorean, shortened, tidyText } from './text.ts';
import { WORD_LIMITS } from './tuning.ts';
import type { NoticeKind, WordEntry, WordProblem } from './word-list.ts';

/** Told of each way in which a word differs from its row, with the text concerned. */
export type Notify = (kind: NoticeKind, text: string) => void;

/** The cells of a row that breaks its table's pattern, put where the other rows have them. */
function realigned(row: Row, { korean, meaning, columns }: Layout): readonly string[] {
  const { cells } = row;
  const own = cells[korean] ?? '';
  if (isKorean(own) && !own.includes('(')) return cells;
  const placed = (word: string, rest: string, others: readonly string[]): string[] =>
    columns.map((_, index) => (index === korean ? word : index === meaning ? rest : (others[index] ?? '')));
  if (countFilled(row) === 1 && meaning >= 0) {
    const [word, ...rest] = cutLine(cells.join('').replaceAll('\n', '\t'))?.cells ?? [];
    if (word !== undefined) return placed(word, rest.join('\n'), []);
  }
  const other = cells[meaning] ?? '';
  return !HANGUL.test(own) && isKorean(other) ? placed(other, own, cells) : cells;
}

function toExample(
  { korean, translation }: { korean: string; translation: string },
  language: Language,
): Example {
  return { korean, fr: '', en: '', [language]: translation };
}

/** The examples of example columns, among which the translation columns are shared out in order. */
function examplesOf(
  cells: readonly string[],
  layout: Layout,
  word: string,
  language: Language,
  notes: string[],
): Example[] {
  const examples: Example[] = [];
  const [starts, translated] = [columnsOf(layout, 'example'), columnsOf(layout, 'example_translation')];
  for (const [rank, start] of starts.entries()) {
    const { sentences, remarks } = sortAsides((cells[start] ?? '').split('\n'), word, true);
    notes.push(...remarks);
    const found = sentences.map((sentence) => toExample(sentence, language));
    for (const [order, index] of translated.entries()) {
      const text = cells[index] ?? '';
      if (text === '' || Math.floor((order * starts.length) / translated.length) !== rank) continue;
      const lines = found.length > 1 ? text.split(/\n+|; ?/) : [text];
      const into = layout.columns[index]?.language ?? language;
      for (const [place, line] of lines.entries()) {
        const example = found[place];
        if (example?.[into] === '') found[place] = { ...example, [into]: tidyText(line) };
        else notes.push(line);
      }
    }
    examples.push(...found);
  }
  return examples;
}

/** Under "Lesson", 3 is "Lesson 3". */
function themeOf(cells: readonly string[], { columns }: Layout): string | undefined {
  const index = columns.findIndex(({ role }, column) => role === 'theme' && cells[column]);
  const text = cells[index];
  return text !== undefined && /^\d+$/.test(text) ? `${columns[index]?.name ?? ''} ${text}` : text;
}

/** The senses that fit the whole cell: 있다/없다 has none. */
function lookUp(korean: string, dictionary: Dictionary): Word[] {
  const known = answersOf(korean, 'ko').filter((answer) => dictionary.sensesOf(answer).length > 0);
  const fits = (answer: string, sense: Word): boolean =>
    dictionary.sensesOf(answer).includes(sense) || dictionary.senseOf(answer, sense.meanings) !== null;
  return dictionary.sensesOf(korean).filter((sense) => known.every((answer) => fits(answer, sense)));
}

/** Gives the function that turns each row of a table, in order, into a word, for `checkWord`, or says why it is none. */
export function rowReader(
  layout: Layout,
  dictionary: Dictionary,
): (entry: Entry, notify: Notify) => WordEntry | WordProblem {
  const { columns, table } = layout;
  const meaningColumns = columnsOf(layout, 'meaning');
  const variantColumns = columnsOf(layout, 'variants');
  const noteColumns = columnsOf(layout, 'note');
  const mainLanguage = columns[layout.meaning]?.language ?? 'en';
  const listLanguages = LANGUAGES.filter(
    (language) => layout.meaning < 0 || meaningColumns.some((index) => columns[index]?.language === language),
  );
  const hasExamples = columnsOf(layout, 'example').length > 0;
  // A theme to the left of the words is often written once, in a merged cell.
  const themeRunsOn =
    table.style !== 'records' && columnsOf(layout, 'theme').some((index) => index < layout.korean);
  let lastTheme: string | undefined;

  return ({ row, heading, below }, notify) => {
    const cells = realigned(row, layout);
    lastTheme = themeOf(cells, layout) ?? (themeRunsOn ? lastTheme : undefined);
    const { korean, asides: replies } = sortKoreanCell(cells[layout.korean] ?? '');
    if (!HANGUL.test(korean)) return 'no_korean';

    const asides = [...replies];
    const meanings: Record<Language, readonly string[]> = { fr: [], en: [] };
    let problem: WordProblem | null = null;
    for (const index of meaningColumns) {
      const cell = cells[index] ?? '';
      const text = layout.startsRomanised ? (afterRomanisation(cell, korean) ?? cell) : cell;
      if (text !== cell) asides.push(cell.slice(0, cell.lastIndexOf(text)).replace(/\P{L}+$/u, ''));
      const sorted = sortMeaningCell(text, korean, !replies.some((reply) => HANGUL.test(reply)));
      const language = columns[index]?.language ?? mainLanguage;
      asides.push(...sorted.asides);
      for (const answer of sorted.answers) {
        const found =
          meanings[language].length < WORD_LIMITS.meanings ? meaningProblemOf(answer) : 'too_many_answers';
        if (found) asides.push(answer);
        else meanings[language] = [...meanings[language], answer];
        problem ??= found;
      }
    }
    if (LANGUAGES.every((language) => meanings[language].length === 0)) {
      // A meaning that cannot be used may be of another sense than the dictionary's.
      const senses = problem ? [] : lookUp(korean, dictionary);
      if (!senses[0]) return koreanProblemOf(korean) ?? problem ?? 'no_meaning';
      for (const language of listLanguages) meanings[language] = senses[0].meanings[language];
      const prompts = senses.map((sense) => sense.meanings[layout.language][0]);
      notify(senses.length > 1 ? 'homonym' : 'looked_up', prompts.join(' ≠ '));
    }

    const within = <T>(values: readonly T[], most: number): readonly T[] => {
      if (values.length > most) notify('cut', '');
      return values.slice(0, most);
    };
    const fitted = (text: string, most: number): string => {
      if (text.length > most) notify('cut', `…${text.slice(most - 1)}`);
      return shortened(text, most);
    };
    const variants = variantColumns.flatMap((index) => cells[index]?.split('\n') ?? []).filter(Boolean);
    asides.push(...variants.filter(koreanProblemOf));
    const inCells = sortAsides(asides, korean);
    const under = sortAsides(below, korean);
    if (inCells.remarks.length > 0) notify('moved_to_note', inCells.remarks.join(' · '));
    const notes = [
      ...inCells.remarks,
      ...noteColumns.flatMap((index) => cells[index] || []),
      ...under.remarks,
    ];
    const examples = [...inCells.sentences, ...under.sentences].map((sentence) =>
      toExample(sentence, mainLanguage),
    );
    if (hasExamples) examples.push(...examplesOf(cells, layout, korean, mainLanguage, notes));
    return {
      korean,
      koreanVariants: within(
        variants.filter((variant) => !koreanProblemOf(variant)),
        WORD_LIMITS.variants,
      ),
      meanings,
      examples: within(examples, WORD_LIMITS.examples).map((example) => ({
        korean: fitted(example.korean, WORD_LIMITS.example),
        fr: fitted(example.fr, WORD_LIMITS.example),
        en: fitted(example.en, WORD_LIMITS.example),
      })),
      note: fitted(tidyText(unique(notes).join(' · ').replace(/\n+/g, ' · ')), WORD_LIMITS.note),
      theme: fitted(tidyText(lastTheme ?? heading ?? row.theme ?? ''), WORD_LIMITS.theme),
    };
  };
}
