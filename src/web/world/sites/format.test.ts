import { expect, it } from 'vitest';
import { shortAmount, timeLeft } from './format.ts';

it('shortens a population as the specification does', () => {
  expect([1_000_000, 1_240_000, 48_200, 730].map((value) => shortAmount(value, 'fr'))).toEqual([
    '1M',
    '1,2M',
    '48k',
    '730',
  ]);
  expect(shortAmount(1_240_000, 'en')).toBe('1.2M');
});

it.each([
  [1, '1 min'],
  [3_599_000, '1 h'],
  [3_660_001, '1 h 2 min'],
])('rounds %d ms up to %s', (ms, shown) => {
  expect(timeLeft(ms).replace(/\s/g, ' ')).toBe(shown);
});
