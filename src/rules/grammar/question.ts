import type { Localized } from '../language.ts';
import type { DrillQuestion } from './drills/question.ts';
import type { ModelSentence } from './variants.ts';

/** A gap to fill, a whole sentence to build from its translation, or a generated drill. */
export const QUESTION_KINDS = ['gap', 'sentence', 'drill'] as const;

/** What the player sees before answering. */
export interface Prompt {
  readonly kind: (typeof QUESTION_KINDS)[number];
  /** What is asked for: a drill's instruction, or the grammar to use. */
  readonly task: Localized;
  /** The Korean on each side of the answer. */
  readonly before: string;
  readonly after: string;
  /** What to build the answer from, such as words in dictionary form. */
  readonly cues: readonly string[];
  readonly translation: Localized | null;
}

export interface Question extends Pick<DrillQuestion, 'answers' | 'slips' | 'explanation'> {
  readonly prompt: Prompt;
  readonly pointId: string | null;
  /** For a whole sentence: what its fair variants are derived from. */
  readonly sentence?: ModelSentence;
}

export interface Answer {
  /** Empty if the player gave up. */
  readonly text: string;
  readonly result: 'right' | 'second_try' | 'wrong';
}
