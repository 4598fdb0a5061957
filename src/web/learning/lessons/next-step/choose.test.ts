import { expect, it } from 'vitest';
import type { LessonStanding } from '../../../../api/lessons.ts';
import { chooseStep } from './choose.ts';

const lesson = { id: 'blocks' } as LessonStanding;

it.each([
  { due: 2, isNewcomer: true, nextId: 'blocks', left: 8, step: { kind: 'review', count: 3 } },
  { due: 0, isNewcomer: true, nextId: 'blocks', left: 8, step: { kind: 'question' } },
  { due: 0, isNewcomer: false, nextId: 'blocks', left: 8, step: { kind: 'lesson', lesson } },
  { due: 0, isNewcomer: false, nextId: null, left: 8, step: { kind: 'newWords', count: 8 } },
  { due: 0, isNewcomer: false, nextId: null, left: 0, step: { kind: 'extraWords' } },
])('offers $step.kind when nothing comes before it', ({ due, isNewcomer, nextId, left, step }) => {
  const review = { due: { interpreter: due, translator: due / 2 }, newWords: { left, deck: null } };
  expect(chooseStep({ isNewcomer, nextId, lessons: [lesson] }, review)).toEqual(step);
});
