import { compileAnswers } from '../answers/matching.ts';
import { LANGUAGES } from '../language.ts';
import { koreanAnswersOf, type Word } from './word.ts';

/** Whether two words share a spelling or a meaning, so that both would be right answers to one question. */
export type Confusable = (one: Word, other: Word) => boolean;

/** Notes and articles are dropped, so that "older brother (of a man)" matches "older brother (of a woman)". */
function ownSenses(word: Word): string[] {
  return [
    ...koreanAnswersOf(word).map((korean) => `ko:${korean.replaceAll(' ', '')}`),
    ...LANGUAGES.flatMap((language) =>
      compileAnswers(word.meanings[language], language).forms.map((form) => `${language}:${form}`),
    ),
  ];
}

/**
 * A spelling carries the senses of every word that accepts it: 배 is a pear, a boat and a belly, whichever was
 * asked. Both languages count, since each reveals synonyms that the other misses.
 */
export function confusableIn(lexicon: readonly Word[]): Confusable {
  const accepting = new Map<string, Word[]>();
  for (const word of lexicon) {
    for (const korean of koreanAnswersOf(word))
      accepting.set(korean, [...(accepting.get(korean) ?? []), word]);
  }
  const known = new Map<Word, ReadonlySet<string>>();
  const sensesOf = (word: Word): ReadonlySet<string> => {
    const senses =
      known.get(word) ?? new Set([word, ...(accepting.get(word.korean) ?? [])].flatMap(ownSenses));
    known.set(word, senses);
    return senses;
  };
  return (one, other) => {
    const senses = sensesOf(other);
    return [...sensesOf(one)].some((sense) => senses.has(sense));
  };
}
