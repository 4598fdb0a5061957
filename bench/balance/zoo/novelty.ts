import { at } from '../../../src/rules/lists.ts';

/** The most days from one new thing to the next. The end counts as one. */
export function longestWait(days: readonly { readonly novelties: readonly string[] }[]): number {
  const marks = [
    -1,
    ...days.flatMap(({ novelties }, day) => (novelties.length > 0 ? [day] : [])),
    days.length,
  ];
  return Math.max(...marks.slice(1).map((day, index) => day - at(marks, index)));
}
