import type { Localized } from '../../rules/language.ts';
import type { Segment } from '../../rules/typing/text.ts';

export interface Passage extends Segment {
  /** Addresses hold it, so it never changes. */
  readonly id: string;
  /** 1 keeps mostly to the present, 2 has the rest of the course's grammar, and 3 goes a little beyond it. */
  readonly level: 1 | 2 | 3;
  readonly title: Localized;
}
