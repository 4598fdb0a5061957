import { expect, it } from 'vitest';
import { GRAMMAR_POINTS } from './index.ts';
import { pointFaults } from './testing/sentences.ts';

it('every grammar sentence is well formed, in known words and endings', () => {
  expect(GRAMMAR_POINTS.flatMap(pointFaults)).toEqual([]);
});
