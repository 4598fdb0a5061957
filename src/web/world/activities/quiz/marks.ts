import type { QuizMark } from '../../../../api/site-activities.ts';

export function isRight({ chosen, right }: QuizMark): boolean {
  return chosen === right;
}

/** How many right answers end the list. */
export function streakOf(marks: readonly QuizMark[]): number {
  return marks.length - 1 - marks.findLastIndex((mark) => !isRight(mark));
}
