import { keysOf } from '../answers/spelling.ts';
import type { Reading } from '../korean/analyse.ts';
import { nameOfForm } from '../korean/morphemes.ts';
import type { Localized } from '../language.ts';
import { isNearMiss } from '../learning/memory/near-miss.ts';
import type { Grade } from '../learning/memory/terms.ts';
import { at, minBy } from '../lists.ts';
import type { Word } from '../words/word.ts';
import type { Answer, Question } from './question.ts';
import { ROUNDS } from './tuning.ts';

export type ReadingsOf = (korean: string) => readonly Reading<Word>[];

/** The right word in a wrong form. A form's name is empty for the bare word. */
export interface WrongForm {
  readonly word: string;
  readonly typed: string;
  /** Null if no such form exists. */
  readonly typedForm: Localized | null;
  readonly wanted: string;
  readonly wantedForm: Localized;
}

const wordsOf = (text: string): string[] => text.match(/\p{Script=Hangul}+/gu) ?? [];
const without = (words: string[], others: string[]): string[] =>
  words.filter((word) => !others.includes(word));
const nameOf = ({ form }: Reading<Word>): Localized => ({
  fr: nameOfForm(form, 'fr'),
  en: nameOfForm(form, 'en'),
});

function compareForms(typed: string, wanted: string, readingsOf: ReadingsOf): WrongForm | null {
  const typedReadings = readingsOf(typed);
  for (const meant of readingsOf(wanted)) {
    const word = meant.word.korean;
    const given = typedReadings.find((reading) => reading.word.korean === word);
    // 책를 and 듣어요 are no words, but show which one was meant.
    const isMisbuilt = typedReadings.length === 0 && typed.startsWith(word.replace(/(?<=.)다$/, ''));
    if (given?.form.join() === meant.form.join()) return null;
    if (given || isMisbuilt)
      return { word, typed, typedForm: given ? nameOf(given) : null, wanted, wantedForm: nameOf(meant) };
  }
  return null;
}

/** Compares a wrong answer with the right one that is closest to it: as a whole, then word by word. */
export function wrongFormOf({ answers }: Question, text: string, readingsOf: ReadingsOf): WrongForm | null {
  const typed = wordsOf(text);
  const closest = minBy(answers.map(wordsOf), (words) => without(typed, words).length) ?? [];
  const [extra, missing] = [without(typed, closest), without(closest, typed)];
  if (extra.length === 0) return null;
  const asWhole = compareForms(typed.join(' '), closest.join(' '), readingsOf);
  if (asWhole?.typedForm) return asWhole;
  const byWord = extra.flatMap((word) =>
    missing.flatMap((wanted) => compareForms(word, wanted, readingsOf) ?? []),
  );
  return byWord[0] ?? null;
}

/** Spaces and punctuation do not count. An answer one key away is a slip, unless it is another real form. */
export function judge(question: Question, text: string, readingsOf: ReadingsOf): 'right' | 'slip' | 'wrong' {
  const typed = keysOf(text, 'ko');
  const answers = question.answers.map((answer) => keysOf(answer, 'ko'));
  if (answers.includes(typed)) return 'right';
  const isClose = typed !== '' && answers.some((answer) => isNearMiss(typed, answer));
  return isClose && !wrongFormOf(question, text, readingsOf)?.typedForm ? 'slip' : 'wrong';
}

/** A whole sentence can be right in ways that no list foresees, so missing one is never worse than Hard. */
export function gradePoint(
  pointId: string,
  questions: readonly Question[],
  answers: readonly Answer[],
): Grade {
  const own = questions.flatMap((question, index) =>
    question.pointId === pointId ? { kind: question.prompt.kind, result: at(answers, index).result } : [],
  );
  const gaps = own.filter(({ kind }) => kind === 'gap');
  const missed = gaps.filter(({ result }) => result === 'wrong');
  if (missed.length * ROUNDS.gapsAMiss > gaps.length) return 'again';
  return own.every(({ result }) => result === 'right') ? 'good' : 'hard';
}
