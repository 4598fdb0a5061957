import { answersOf } from '../answers/grammar.ts';
import { fold } from '../answers/spelling.ts';
import type { Reading } from '../korean/analyse.ts';
import { ENDINGS } from '../korean/endings.ts';
import { LANGUAGES } from '../language.ts';
import { irregularVerbOf } from './lemmas.ts';
import type { Word } from './word.ts';

/** Words of a meaning that nearly any translation could hold. */
const FILLERS = new Set(
  'a an the to be is are am of for in on at up do get have make le la les l un une de d du des en se s etre est c avoir faire'.split(
    ' ',
  ),
);
/** What conjugation replaces: manger becomes mange, and study becomes studies. */
const INFINITIVE = /(?<=...)(?:oir|er|ir|re|e|y)$/;
const LONGEST_ENDING = 5;
/** A shorter root starts too many other words. */
const SHORTEST_ROOT = 3;

const OUTWEIGHS_TRANSLATION = LANGUAGES.length + 1;

function wordsIn(text: string): string[] {
  return fold(text.replace(/['’]/g, ' '), 'en').split(' ');
}

function isFormOf(written: string, word: string): boolean {
  const root = word.replace(INFINITIVE, '');
  const most = root.length > SHORTEST_ROOT ? LONGEST_ENDING : SHORTEST_ROOT;
  return (
    written === word ||
    (root.length >= SHORTEST_ROOT && written.startsWith(root) && written.length - root.length <= most)
  );
}

/** In how many languages a translation has one of the word's meanings. */
function agreementOf(written: readonly string[], { meanings }: Word): number {
  return LANGUAGES.filter((language) =>
    meanings[language]
      .flatMap((cell) => answersOf(cell, language))
      .map((answer) => wordsIn(answer).filter((word) => !FILLERS.has(word)))
      .some(
        (words) => words.length > 0 && words.every((word) => written.some((other) => isFormOf(other, word))),
      ),
  ).length;
}

const RARE = new Set(['요', ...Object.entries(ENDINGS).flatMap(([name, { rare }]) => (rare ? name : []))]);

/** No translation makes 나와요 "with me", or the noun 꿈 a form of 꾸다. */
function isFarFetched({ form }: Reading<Word>, index: number): boolean {
  return index > 0 && form.some((part) => RARE.has(part));
}

export interface Clues {
  /** Of the sentence, in French, in English or in both. */
  readonly translation: string;
  /** The word that this one is known to be, as in its own example. */
  readonly certain?: Word;
  /** The words that its neighbours leave open. The translation only chooses among them. */
  readonly fitting: readonly Word[];
}

/** One reading for each word, those that the clues point to first. Otherwise they keep their order. */
export function likeliestFirst(
  readings: readonly Reading<Word>[],
  { translation, certain, fitting }: Clues,
): Reading<Word>[] {
  const firsts = readings.filter(
    ({ word }, index) => readings.findIndex((other) => other.word === word) === index,
  );
  if (firsts.length < 2) return firsts;
  const written = wordsIn(translation).flatMap((word) => [
    word,
    ...LANGUAGES.flatMap((language) => irregularVerbOf(word, language) ?? []),
  ]);
  const scoreOf = (reading: Reading<Word>, index: number): number => {
    if (reading.word === certain) return 2 * OUTWEIGHS_TRANSLATION;
    if (isFarFetched(reading, index)) return 0;
    return agreementOf(written, reading.word) + (fitting.includes(reading.word) ? OUTWEIGHS_TRANSLATION : 0);
  };
  return firsts
    .map((reading, index) => ({ reading, score: scoreOf(reading, index) }))
    .sort((first, second) => second.score - first.score)
    .map(({ reading }) => reading);
}
