import type { Localized } from '../language.ts';

/** One sense of a Korean word. */
export interface Word {
  /** Opaque, and never changes. */
  readonly id: string;
  readonly korean: string;
  /** Other Korean answers that are right for this sense: synonyms, other spellings. */
  readonly koreanVariants: readonly string[];
  /** Every accepted answer, the prompt first. A note in parentheses is shown but need not be typed. */
  readonly meanings: Localized<readonly string[]>;
}
