import { type Card, newCard, reviewCard } from '../learning/memory/card.ts';
import type { Day } from '../learning/memory/days.ts';
import { latestTrueInstant, type Present } from '../learning/memory/misdated.ts';
import type { Grade } from '../learning/memory/terms.ts';
import { GRADING, SCHEDULING } from '../learning/memory/tuning.ts';
import { noteRecall, UNSEEN, type WordMemory } from '../learning/memory/word-memory.ts';
import { isHeld } from '../learning/progress/held.ts';
import { DAY_MS } from '../time.ts';
import { GRAMMAR } from './tuning.ts';

/** Where one player stands on a point that they have practised. */
export interface PointMemory extends Pick<WordMemory, 'recalledAt' | 'recalledDay' | 'learned'> {
  readonly metDay: Day;
  readonly practisedAt: number;
  readonly card: Card;
}

/**
 * As with a word, the first practice follows the explanation, so it gets no grade and the point is due the
 * next day. After that, only the first grade of a day counts.
 */
export function rememberPoint(
  before: PointMemory | undefined,
  grade: Grade,
  at: number,
  day: Day,
): PointMemory {
  if (before && (before.card.last?.day ?? before.metDay) >= day) return { ...before, practisedAt: at };
  const known = { ...UNSEEN, ...before };
  const { recalledAt, recalledDay, learned } = grade === 'again' ? known : noteRecall(known, at, day);
  const card = before
    ? reviewCard(before.card, { grade, at, day, mistake: null }, Infinity)
    : newCard(day + SCHEDULING.firstReviewDays);
  return { metDay: before?.metDay ?? day, practisedAt: at, recalledAt, recalledDay, learned, card };
}

/** A point practised under a clock that ran ahead is due today, as if it had been practised yesterday. */
export function redatePoint(memory: PointMemory, { now, today }: Present): PointMemory {
  if (memory.practisedAt <= latestTrueInstant(now)) return memory;
  const { card, metDay, recalledAt } = memory;
  const yesterday = { at: now - DAY_MS, day: today - 1 };
  return {
    ...memory,
    ...(recalledAt !== null && recalledAt > now && { recalledAt: now, recalledDay: today }),
    metDay: Math.min(metDay, yesterday.day),
    practisedAt: yesterday.at,
    card: { ...card, dueDay: today, last: card.last && { ...card.last, ...yesterday } },
  };
}

export function isPointHeld({ learned, card }: PointMemory, today: Day): boolean {
  return isHeld(learned, [card], today);
}

/** The longest overdue first. */
export function duePointIds(memories: ReadonlyMap<string, PointMemory>, today: Day): string[] {
  return [...memories]
    .filter(([, { card }]) => card.dueDay <= today)
    .sort(([, first], [, second]) => first.card.dueDay - second.card.dueDay)
    .map(([id]) => id);
}

export function wasJustPractised({ practisedAt }: PointMemory, now: number): boolean {
  return now - practisedAt < GRADING.justShownMs;
}

/** Like a word, a due point rests while its answers are fresh from the screen. */
export function reviewQueueOf(
  memories: ReadonlyMap<string, PointMemory>,
  { now, today }: Present,
): { ready: string[]; nextInMs: number | null } {
  const resting = new Map([...memories].filter(([, memory]) => wasJustPractised(memory, now)));
  const due = duePointIds(memories, today);
  const restsFrom = due.flatMap((id) => resting.get(id)?.practisedAt ?? []);
  return {
    ready: due.filter((id) => !resting.has(id)),
    nextInMs: restsFrom.length > 0 ? Math.max(...restsFrom) + GRADING.justShownMs - now : null,
  };
}

export interface CoursePoint {
  readonly id: string;
  /** The words of its cues. */
  readonly wordIds: readonly string[];
}

export interface Student {
  readonly memories: ReadonlyMap<string, PointMemory>;
  /** The built-in words that they have learned or marked as known. */
  readonly wordIds: ReadonlySet<string>;
  readonly today: Day;
  /** How many reviews they have done today, of words and of points. */
  readonly reviews?: number;
}

/** The point to offer today, if any. Points come in order, since each one's sentences use those before it. */
export function nextPointOf<Point extends CoursePoint>(
  course: readonly Point[],
  { memories, wordIds, today, reviews = 0 }: Student,
): Point | null {
  const point = course.find(({ id }) => !memories.has(id));
  const metDays = [...memories.values()].map(({ metDay }) => metDay);
  const metToday = metDays.filter((day) => day >= today).length;
  if (!point || metToday >= GRAMMAR.newPointsPerDay || wordIds.size < GRAMMAR.fewestWords) return null;
  const known = point.wordIds.filter((id) => wordIds.has(id)).length;
  const hasWords = known * 100 >= point.wordIds.length * GRAMMAR.wordsPercent;
  const hasWaited = metDays.length > 0 && today - Math.max(...metDays) >= GRAMMAR.longestWaitDays;
  const hasRoom = metDays.length === 0 || reviews <= GRAMMAR.mostReviews;
  return (hasWords && hasRoom) || hasWaited ? point : null;
}
