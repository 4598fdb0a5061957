import { answersOf } from '../answers/grammar.ts';
import { compileAnswers, matchOf, readAttempt } from '../answers/matching.ts';
import type { AnswerLanguage } from '../answers/spelling.ts';
import type { Language } from '../language.ts';
import type { Example } from '../words/word.ts';
import { WORD_LIMITS } from './tuning.ts';
import type { WordEntry } from './word-list.ts';

export interface Completed {
  readonly word: WordEntry;
  /** What the word had no room for: text past a limit, a second theme, a second translation of an example. */
  readonly leftOut: readonly string[];
}

/** The cells that would accept an answer that no cell before them does. */
function newCells(known: readonly string[], cells: readonly string[], language: AnswerLanguage): string[] {
  const kept = [...known];
  for (const cell of cells) {
    if (kept.includes(cell)) continue;
    const accepted = compileAnswers(kept, language);
    const isNew = (answer: string): boolean => matchOf(accepted, readAttempt(answer, language)) !== 'full';
    if (kept.length === 0 || answersOf(cell, language).some(isNew)) kept.push(cell);
  }
  return kept.slice(known.length);
}

/** Adds to a word what another entry says of it. All that the word had stays, in its order. */
export function completeWord(word: WordEntry, entry: WordEntry): Completed {
  const leftOut: string[] = [];
  const append = (known: readonly string[], added: readonly string[], limit: number): string[] => {
    const all = [...known, ...added];
    leftOut.push(...all.splice(Math.max(limit, known.length)));
    return all;
  };
  const keep = (own: string | null | undefined, other: string | null | undefined): string | null => {
    if (own && other && own !== other) leftOut.push(other);
    return own ?? other ?? null;
  };

  const spellings = newCells(
    [word.korean, ...word.koreanVariants],
    [entry.korean, ...entry.koreanVariants],
    'ko',
  );
  const koreanVariants = append(word.koreanVariants, spellings, WORD_LIMITS.variants);
  const meaningsIn = (language: Language): string[] => {
    const known = word.meanings[language];
    return append(known, newCells(known, entry.meanings[language], language), WORD_LIMITS.meanings);
  };
  const meanings = { fr: meaningsIn('fr'), en: meaningsIn('en') };

  const examples: Example[] = [...word.examples];
  for (const example of entry.examples) {
    const place = examples.findIndex(({ korean }) => korean === example.korean);
    const own = examples[place];
    if (own) {
      const kept = (language: Language): string =>
        keep(own[language] || null, example[language] || null) ?? '';
      examples[place] = { korean: own.korean, fr: kept('fr'), en: kept('en') };
    } else if (examples.length < WORD_LIMITS.examples) examples.push(example);
    else leftOut.push(example.korean);
  }

  const remarks = [word.note ?? [], entry.note === null || word.note?.includes(entry.note) ? [] : entry.note];
  const joined = remarks.flat().join(' · ');
  const note = joined.length > WORD_LIMITS.note ? keep(word.note, entry.note) : joined || null;
  const theme = keep(word.theme, entry.theme);
  return { word: { korean: word.korean, koreanVariants, meanings, examples, note, theme }, leftOut };
}
