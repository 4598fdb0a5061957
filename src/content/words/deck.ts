import type { Localized } from '../../rules/language.ts';
import type { Level, PartOfSpeech } from '../../rules/words/word.ts';

export { PARTS_OF_SPEECH, type PartOfSpeech } from '../../rules/words/word.ts';

/** One sense of a word, as it is written in a deck's file. */
export interface WordEntry {
  /** Players' progress refers to it: never change or reuse one. */
  readonly id: string;
  readonly ko: string;
  readonly pos: PartOfSpeech;
  /** Absent for a word that the Basic Korean Dictionary ranks higher, or not at all. */
  readonly level?: Level;
  /** Every accepted answer, the prompt first. */
  readonly fr: readonly string[];
  readonly en: readonly string[];
  /** Other Korean answers that are right for the prompts. */
  readonly also?: readonly string[];
  /** A verb's or adjective's polite present, in 해요 style. It is accepted too. */
  readonly polite?: string;
  /** The standard pronunciation in Hangeul, where it differs from the spelling. */
  readonly say?: string;
  /** The same for the polite form. */
  readonly sayPolite?: string;
  /** A sentence that shows this sense, with the word's form in square brackets. */
  readonly ex?: readonly [korean: string, fr: string, en: string];
}

export interface DeckEntry {
  /** Never changes: it is in players' links and best scores. */
  readonly id: string;
  readonly name: Localized;
  readonly koreanName: string;
  /** In teaching order. */
  readonly words: readonly WordEntry[];
}
