import type { Localized } from '../../rules/language.ts';
import type { Level } from '../../rules/words/word.ts';

/** In 해요 style, unless a note in parentheses at the end of its translations asks for another. */
export interface GrammarSentence {
  /** Square brackets mark its one gap, made of whole spaced words: `[학교에] 가요.` */
  readonly ko: string;
  /**
   * The gap's words in dictionary form, with numbers in digits: `학교`, `3 개`. It leaves out the words
   * that the point itself teaches, such as 않다 in `[먹지 않아요]`.
   */
  readonly cue: string;
  readonly fr: string;
  readonly en: string;
  /** Other right fillings of the gap. */
  readonly also?: readonly string[];
  /** Other right whole sentences, without brackets, beyond those that the rules derive. */
  readonly variants?: readonly string[];
}

export interface GrammarPoint {
  /** Players' progress refers to it: never change or reuse one. */
  readonly id: string;
  /** As textbooks print it: `-(으)ㄹ 수 있다`. */
  readonly pattern: string;
  readonly level: Level;
  readonly name: Localized;
  /** Each is written for speakers of its language, and is not a translation of the other. */
  readonly explanation: Localized;
  readonly mistake: { readonly wrong: string; readonly right: string; readonly why: Localized };
  /** Points that learners confuse with this one, drilled together with it. Each lists the other. */
  readonly contrasts?: readonly string[];
  /** They use no later point. */
  readonly sentences: readonly GrammarSentence[];
}
