import { describe, expect, it } from 'vitest';
import { HABITS, type Habits, type Placed, placeLearner, quantileOf } from '../../testing/placement.ts';
import { place, type PlacementAnswer } from './placement.ts';
import { PLACEMENT } from './tuning.ts';

const TOTAL = 3500;

function placeMany(size: number, habits: Habits): Placed[] {
  return Array.from({ length: 9 }, (_, seed) => placeLearner(seed, TOTAL, size, habits));
}

describe('the vocabulary placement', () => {
  it.each(Object.entries(HABITS))('finds the size of a %s learner within a quarter', (_, habits) => {
    const errors = [300, 1500].flatMap((size) =>
      placeMany(size, habits).map((placed) => Math.abs(placed.size - size) / size),
    );
    expect(quantileOf(errors, 0.5)).toBeLessThan(0.25);
  });

  it('takes nothing from a beginner who passes, and lets them go early', () => {
    for (const { taken, questions } of placeMany(0, HABITS.careful))
      expect([taken, questions < PLACEMENT.questions / 2]).toEqual([0, true]);
  });

  it('takes next to nothing from one who guesses every time', () => {
    const taken = placeMany(0, HABITS.guesser).map((placed) => placed.taken);
    expect(quantileOf(taken, 0.8)).toBe(0);
  });

  it('never asks a word twice, and takes them all after one slip on the first', () => {
    const answers: PlacementAnswer[] = [];
    const ranks = new Set<number>();
    let step = place(1, TOTAL, answers);
    for (; step.step === 'question'; step = place(1, TOTAL, answers)) {
      ranks.add(step.rank);
      answers.push((step.right + Number(answers.length === 0)) % PLACEMENT.choices);
    }
    expect([ranks.size, step.taken]).toEqual([PLACEMENT.questions, TOTAL]);
  });
});
