import type { Language } from '../language.ts';
import type { Word } from '../words/word.ts';
import type { Skill } from './skills.ts';

/** Stands for the answer in a `gap` prompt. */
export const GAP = '＿＿';

export type Place = 'solo' | 'review' | 'duel' | 'class' | 'festival' | 'quiz';

interface Question {
  /** How the prompt is given: written, spoken and never shown, or as the word's example with a `GAP`, over a line that translates it. */
  readonly prompt: 'text' | 'sound' | 'gap';
  /** `meaning` is French or English, as the player has chosen. */
  readonly answerIn: 'korean' | 'meaning';
  /** Where the mode is offered. The server refuses it anywhere else. */
  readonly places: readonly Place[];
  /** Null for a word that the mode cannot ask. Whether it is null must not depend on the language. */
  promptOf(word: Word, language: Language): string | null;
  /** The main answer first. `languages` holds those in which a meaning is accepted. */
  answersOf(word: Word, languages: readonly Language[]): readonly string[];
}

/** Everything that sets a mode apart. Nothing has a default, and copying an answer cannot train a memory. */
export type ModeRules = Question &
  (
    | { readonly showsAnswer: true; readonly skill: null }
    | { readonly showsAnswer: false; readonly skill: Skill | null }
  );
