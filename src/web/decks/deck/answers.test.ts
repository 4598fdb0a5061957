import { expect, test } from 'vitest';
import { splitAnswers } from './answers.ts';

test('answers are cut at commas and semicolons, outside notes and numbers', () => {
  expect(splitAnswers('rice (cooked, white; plain), meal ;; 10,000')).toEqual([
    'rice (cooked, white; plain)',
    'meal',
    '10,000',
  ]);
});

test('an answer that the word already had keeps its comma', () => {
  expect(splitAnswers('yes, please ; sure, fine', ['yes, please'])).toEqual(['yes, please', 'sure', 'fine']);
});
