import { mainAnswerOf } from '../answers/grammar.ts';
import { keysOf } from '../answers/spelling.ts';
import type { Language } from '../language.ts';
import { meaningsOf } from '../words/meanings.ts';
import { koreanAnswersOf, memoryIdOf, type Word } from '../words/word.ts';
import { LONGEST_OWN_WORD_KEYS } from './tuning.ts';

/**
 * The words that a battle may ask, in order and once each. A player writes their own deck, so its words must be real
 * questions: none that shows its answer, shares one with an earlier word, or is long enough to skew the battle's length.
 */
export function fairWords(
  words: readonly Word[],
  language: Language,
  isPersonal: (word: Word) => boolean,
): Word[] {
  const memories = new Set<string>();
  const answers = new Set<string>();
  return words.filter((word) => {
    if (memories.has(memoryIdOf(word))) return false;
    if (isPersonal(word)) {
      const meanings = meaningsOf(word, language);
      const korean = koreanAnswersOf(word).map((cell) => mainAnswerOf(cell, 'ko'));
      const own = [
        ...korean.map((text) => keysOf(text, 'ko')),
        ...meanings.map((text) => keysOf(mainAnswerOf(text, language), language)),
      ];
      const showsAnswer = korean.some((text) => meanings[0]?.includes(text));
      const isLong = (own[0] ?? '').length > LONGEST_OWN_WORD_KEYS;
      if (showsAnswer || isLong || own.some((answer) => answers.has(answer))) return false;
      for (const answer of own) answers.add(answer);
    }
    memories.add(memoryIdOf(word));
    return true;
  });
}
