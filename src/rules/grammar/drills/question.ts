import { fold, keysOf } from '../../answers/spelling.ts';
import type { Localized } from '../../language.ts';

export const DRILL_KINDS = ['conjugation', 'particles', 'counters', 'prices', 'times', 'dates'] as const;

export type DrillKind = (typeof DRILL_KINDS)[number];

/** A wrong answer that learners often give. */
export interface Slip {
  readonly answer: string;
  readonly why: Localized;
}

/** Plain data, so it can be stored as JSON. */
export interface DrillQuestion {
  /** In Korean or in digits: `듣다`, `3,500원`, `2:30`. */
  readonly prompt: string;
  /** What the prompt means, where that is not plain. */
  readonly meaning: Localized | null;
  readonly instruction: Localized;
  /** Every right answer, the usual one first. */
  readonly answers: readonly string[];
  /** The rule behind the answer. It may give the answer away. */
  readonly explanation: Localized;
  readonly slips: readonly Slip[];
}

export interface DrillMark {
  readonly right: boolean;
  /** The right answer that was typed, with its standard spacing, or else the usual one. */
  readonly expected: string;
  /** Right, but spaced otherwise than `expected`. */
  readonly misspaced: boolean;
  /** What went wrong, if it is a known slip. */
  readonly slip: Localized | null;
}

const DIGITS_TYPED: Localized = {
  fr: 'Écrivez les nombres en hangeul, comme ils se disent.',
  en: 'Write the numbers in Hangeul, as they are said.',
};

/** Spacing and punctuation never make an answer wrong. */
export function markDrill(
  { answers, slips }: Pick<DrillQuestion, 'answers' | 'slips'>,
  typed: string,
): DrillMark {
  const spaced = fold(typed, 'ko');
  const isTyped = (text: string): boolean => keysOf(text, 'ko') === keysOf(typed, 'ko');
  const exact = answers.find((answer) => fold(answer, 'ko') === spaced);
  const found = exact ?? answers.find(isTyped);
  if (found !== undefined) return { right: true, expected: found, misspaced: !exact, slip: null };
  const slip = /\d/.test(typed) ? DIGITS_TYPED : slips.find(({ answer }) => isTyped(answer))?.why;
  return { right: false, expected: answers[0] ?? '', misspaced: false, slip: slip ?? null };
}
