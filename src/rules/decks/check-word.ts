import { answersOf, mainAnswerOf } from '../answers/grammar.ts';
import { keysOf } from '../answers/spelling.ts';
import { type Language, LANGUAGES } from '../language.ts';
import { at } from '../lists.ts';
import { isVisible } from '../visible.ts';
import type { Example } from '../words/word.ts';
import { HANGUL, PLAIN_KOREAN, tidyText, withoutBrackets } from './text.ts';
import { WORD_LIMITS } from './tuning.ts';
import type { WordEntry, WordProblem } from './word-list.ts';

export type WordField = 'korean' | 'koreanVariants' | Language | 'examples' | 'note' | 'theme';

export type WordCheck =
  | { readonly ok: true; readonly word: WordEntry }
  | { readonly ok: false; readonly problem: WordProblem; readonly field: WordField };

/** Nearly every meaning is made of these alone, and so needs no reading to be known typable. */
const PLAIN_MEANING = /^[a-zà-ïñ-öù-ýœ][ -~à-ïñ-öù-ýœ’]*$/i;
const KOREAN_KEYS = /^[ㄱ-ㅣa-z0-9]+$/;
const LATIN_KEYS = /^[a-z0-9]+$/;

export function koreanProblemOf(korean: string): WordProblem | null {
  if (!HANGUL.test(korean)) return 'no_korean';
  if (korean.length > WORD_LIMITS.korean) return 'korean_too_long';
  if (PLAIN_KOREAN.test(withoutBrackets(korean))) return null;
  const answers = answersOf(korean, 'ko');
  if (!answers.some((answer) => HANGUL.test(answer))) return 'no_korean';
  return KOREAN_KEYS.test(keysOf(at(answers, 0), 'ko')) ? null : 'korean_not_typable';
}

export function meaningProblemOf(meaning: string): WordProblem | null {
  if (meaning.length > WORD_LIMITS.notedMeaning) return 'meaning_too_long';
  if (meaning.length <= WORD_LIMITS.meaning && PLAIN_MEANING.test(meaning)) return null;
  // French and English are typed on the same keys.
  const main = mainAnswerOf(meaning, 'en');
  if (!LATIN_KEYS.test(keysOf(main, 'en'))) return 'meaning_not_typable';
  return main.length > WORD_LIMITS.meaning ? 'meaning_too_long' : null;
}

function problemOf(word: WordEntry): readonly [WordProblem, WordField] | null {
  const problem = koreanProblemOf(word.korean);
  if (problem) return [problem, 'korean'];
  if (word.koreanVariants.length > WORD_LIMITS.variants) return ['too_many_answers', 'koreanVariants'];
  const ofVariant = word.koreanVariants.map(koreanProblemOf).find(Boolean);
  if (ofVariant) return [ofVariant, 'koreanVariants'];
  for (const language of LANGUAGES) {
    if (word.meanings[language].length > WORD_LIMITS.meanings) return ['too_many_answers', language];
    const ofMeaning = word.meanings[language].map(meaningProblemOf).find(Boolean);
    if (ofMeaning) return [ofMeaning, language];
  }
  if (LANGUAGES.every((language) => word.meanings[language].length === 0)) return ['no_meaning', 'fr'];
  if (word.examples.length > WORD_LIMITS.examples) return ['too_many_examples', 'examples'];
  const sentences = word.examples.flatMap(({ korean, fr, en }) => [korean, fr, en]);
  if (sentences.some(({ length }) => length > WORD_LIMITS.example)) return ['example_too_long', 'examples'];
  if ((word.note ?? '').length > WORD_LIMITS.note) return ['note_too_long', 'note'];
  return (word.theme ?? '').length > WORD_LIMITS.theme ? ['theme_too_long', 'theme'] : null;
}

function tidyExample({ korean, fr, en }: Example): Example {
  return { korean: tidyText(korean), fr: tidyText(fr), en: tidyText(en) };
}

/**
 * Tidies a word (composed Hangeul, single spaces, no blank or repeated answer), and checks that it can be
 * typed and cleared in every mode. Store the word that comes back.
 */
export function checkWord(entry: WordEntry): WordCheck {
  const tidyAll = (texts: readonly string[]): string[] => [...new Set(texts.map(tidyText))].filter(Boolean);
  const korean = tidyText(entry.korean);
  const word = {
    korean,
    koreanVariants: tidyAll(entry.koreanVariants).filter((variant) => variant !== korean),
    meanings: { fr: tidyAll(entry.meanings.fr), en: tidyAll(entry.meanings.en) },
    examples: entry.examples.map(tidyExample).filter((example) => example.korean !== ''),
    note: tidyText(entry.note ?? '') || null,
    theme: isVisible(entry.theme ?? '') ? tidyText(entry.theme ?? '') : null,
  };
  const found = problemOf(word);
  return found ? { ok: false, problem: found[0], field: found[1] } : { ok: true, word };
}
