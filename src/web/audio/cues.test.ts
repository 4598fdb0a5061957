import { expect, it } from 'vitest';
import { cueNotes } from './cues.ts';

const pluckOf = (step: number): number | undefined =>
  cueNotes('clear', step).find((note) => note.instrument === 'gayageum')?.pitch;

it('climbs the scale with the combo, then circles its top octave', () => {
  const steps = Array.from({ length: 12 }, (_, index) => index + 1);
  expect(steps.map(pluckOf)).toEqual([5, 7, 9, 12, 14, 17, 19, 21, 24, 26, 17, 19]);
  expect(pluckOf(1000)).toBe(26);
});

it.each([0, -3, 1.5, NaN, Infinity])('takes a step of %d for the first', (step) => {
  expect(pluckOf(step)).toBe(pluckOf(1));
});

it('varies the sound of a key', () => {
  expect(cueNotes('key')).not.toEqual(cueNotes('key'));
});
