import { describe, expect, it } from 'vitest';
import { GRADES } from '../learning/memory/terms.ts';
import { createRandom } from '../random.ts';
import { DAY_MS } from '../time.ts';
import { gradePoint } from './marking.ts';
import type { Answer, Prompt, Question } from './question.ts';
import {
  duePointIds,
  isPointHeld,
  nextPointOf,
  type PointMemory,
  redatePoint,
  rememberPoint,
} from './schedule.ts';
import { GRAMMAR } from './tuning.ts';

const met = (day: number): PointMemory => rememberPoint(undefined, 'good', day * DAY_MS, day);

describe('a point’s memory', () => {
  it.each([1, 2, 3, 4, 5])('is due later after each review, and takes one grade a day (seed %i)', (seed) => {
    const random = createRandom(seed);
    let memory = met(0);
    for (let review = 1; review <= 12; review++) {
      const [day, grade] = [memory.card.dueDay + random.below(3), random.pick(GRADES)];
      memory = rememberPoint(memory, grade, day * DAY_MS, day);
      expect([memory.card.reviews, memory.card.dueDay > day]).toEqual([review, true]);
      expect(rememberPoint(memory, random.pick(GRADES), day * DAY_MS + 1, day).card).toEqual(memory.card);
    }
  });

  it('is held only after a recall on a second day', () => {
    const heldAfter = (grade: 'good' | 'again', day: number): boolean =>
      isPointHeld(rememberPoint(met(0), grade, day * DAY_MS + 1, day), day);
    expect([heldAfter('good', 0), heldAfter('again', 1), heldAfter('good', 1)]).toEqual([false, false, true]);
  });

  it('is due at once if a clock that ran ahead dated it', () => {
    const memory = redatePoint(met(400), { now: 5 * DAY_MS, today: 5 });
    expect(duePointIds(new Map([['a', memory]]), 5)).toEqual(['a']);
    expect(rememberPoint(memory, 'good', 5 * DAY_MS, 5).card.reviews).toBe(1);
  });
});

describe('the next point', () => {
  const words = (name: string, length: number): string[] =>
    Array.from({ length }, (_, index) => name + index);
  const course = ['a', 'b'].map((id) => ({ id, wordIds: words(id, 10) }));
  const others = words('other', GRAMMAR.fewestWords);
  const enough = Math.ceil(GRAMMAR.wordsPercent / 10);
  const begun = new Map([['a', met(0)]]);

  it.each([
    { known: words('a', enough - 1), memories: new Map(), today: 99, next: undefined },
    { known: words('a', enough), memories: new Map(), today: 0, next: 'a' },
    { known: words('b', 10), memories: new Map(), today: 0, next: undefined },
    { known: words('b', 10), memories: begun, today: 0, next: undefined },
    { known: words('b', 10), memories: begun, today: 1, next: 'b' },
    { known: [], memories: begun, today: GRAMMAR.longestWaitDays - 1, next: undefined },
    { known: [], memories: begun, today: GRAMMAR.longestWaitDays, next: 'b' },
  ])('is $next on day $today, knowing $known.length of the words', ({ known, memories, today, next }) => {
    expect(nextPointOf(course, { memories, today, wordIds: new Set([...others, ...known]) })?.id).toBe(next);
  });

  it('yields to a day of many reviews, but not for ever', () => {
    const wordIds = new Set([...others, ...course.flatMap((point) => point.wordIds)]);
    const nextOn = (today: number, reviews: number): string | undefined =>
      nextPointOf(course, { memories: begun, today, wordIds, reviews })?.id;
    const { mostReviews, longestWaitDays } = GRAMMAR;
    expect([nextOn(1, mostReviews), nextOn(1, mostReviews + 1), nextOn(longestWaitDays, 500)]).toEqual([
      'b',
      undefined,
      'b',
    ]);
  });
});

it.each<[Prompt['kind'], Answer['result'], string]>([
  ['gap', 'right', 'good'],
  ['gap', 'second_try', 'hard'],
  ['gap', 'wrong', 'again'],
  ['sentence', 'wrong', 'hard'],
])('after a right gap, a %s that is %s grades the point %s', (kind, result, grade) => {
  const asked = (of: Prompt['kind'], pointId: string) => ({ prompt: { kind: of }, pointId }) as Question;
  const answers = (['right', result, 'wrong'] as const).map((given) => ({ text: '', result: given }));
  expect(gradePoint('a', [asked('gap', 'a'), asked(kind, 'a'), asked('gap', 'b')], answers)).toBe(grade);
});
