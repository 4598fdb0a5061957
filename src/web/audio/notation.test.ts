import { expect, it } from 'vitest';
import { pitchOf, readTones } from './notation.ts';

it('reads holds, rests, octaves and ornaments', () => {
  expect(readTones("B,~-- -.G^ d'")).toEqual([
    { start: 0, pulses: 4, degree: -1, ornament: '~' },
    { start: 5, pulses: 1, degree: 2, ornament: '^' },
    { start: 6, pulses: 1, degree: 10 },
  ]);
});

it('carries the scale below and above its home octave', () => {
  expect([-6, -5, -1, 0, 2, 4, 5, 11].map(pitchOf)).toEqual([-15, -12, -3, 0, 5, 9, 12, 26]);
});
