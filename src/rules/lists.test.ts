import { expect, it } from 'vitest';
import { at, minBy } from './lists.ts';

it('at gives a falsy element, and refuses a missing one', () => {
  expect(at([0], 0)).toBe(0);
  expect(() => at([0], 1)).toThrow('No element 1 in a list of 1.');
});

it('minBy gives the first of equals, or nothing for an empty list', () => {
  expect(minBy(['abc', 'de', 'fg'], (text) => text.length)).toBe('de');
  expect(minBy([], Number)).toBeUndefined();
});
