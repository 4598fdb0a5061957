import { compileAnswers } from '../answers/matching.ts';
import { isSlipFor, LONG_ANSWER } from '../answers/near-miss.ts';
import type { Language } from '../language.ts';
import { unique } from '../lists.ts';
import type { Word } from './word.ts';

/** Cached, because every Translator run looks through all the built-in words. */
const folded = /* @__PURE__ */ new WeakMap<Word, Partial<Record<Language, readonly string[]>>>();

function formsOf(word: Word, language: Language): readonly string[] {
  const known = folded.get(word) ?? {};
  folded.set(word, known);
  return (known[language] ??= compileAnswers(word.meanings[language], language).forms);
}

/** One slip in a long answer leaves its first two letters or its last two as they were. */
function endsOf(form: string): string[] {
  return [`${form.slice(0, 2)}-`, `-${form.slice(-2)}`];
}

/**
 * For each group of words, the lexicon's answers that would pass for a slip in one of theirs, as poison does
 * for poisson. They are folded.
 */
export function lookalikesOf(
  groups: readonly (readonly Word[])[],
  lexicon: readonly Word[],
  languages: readonly Language[],
): string[][] {
  const answersOf = (word: Word): string[] => languages.flatMap((language) => formsOf(word, language));
  const wanted = new Map<string, { form: string; found: string[] }[]>();
  const lookalikes = groups.map((group) => {
    const found: string[] = [];
    for (const form of group.flatMap(answersOf).filter(({ length }) => length >= LONG_ANSWER))
      for (const end of endsOf(form)) wanted.set(end, [...(wanted.get(end) ?? []), { form, found }]);
    return found;
  });
  for (const other of lexicon.flatMap(answersOf))
    for (const end of endsOf(other))
      for (const { form, found } of wanted.get(end) ?? []) if (isSlipFor(other, form)) found.push(other);
  return lookalikes.map(unique);
}
