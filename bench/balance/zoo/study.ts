import { createRandom } from '../../../src/rules/random.ts';
import type { RunSummary } from '../../../src/rules/runs/summary.ts';
import { DAY_MS, HOUR_MS } from '../../../src/rules/time.ts';
import { LEARNERS } from '../memory-learners.ts';
import type { Habit } from './habits.ts';
import { Pupil, type Standing } from './pupil.ts';

export const DAYS = 30;
const DAILY_MS = 10 * 60_000;
/** In the evening, so that the animals have dozed since midnight. */
export const PLAYS_AT_MS = 18 * HOUR_MS;

/** A day's typing, and where it leaves the player. */
export interface Session {
  /** Since the first day's midnight. */
  readonly endedAt: number;
  readonly runs: readonly RunSummary[];
  readonly typedMs: number;
  readonly spareMs: number;
  readonly hasEarnedStarter: boolean;
  readonly wordsLearned: number;
  /** By theme. */
  readonly today: readonly Standing[];
  readonly tomorrow: readonly Standing[];
}

/** `study` starts nothing once the pupil has played for `untilMs` in all. */
export function studyDay(pupil: Pupil, day: number, study: (untilMs: number) => RunSummary[]): Session {
  pupil.now = day * DAY_MS + PLAYS_AT_MS;
  const before = pupil.playedMs;
  // A run that overruns the day's time is taken from the next day's.
  const untilMs = Math.min(before + DAILY_MS, (day + 1) * DAILY_MS);
  const runs = study(untilMs);
  return {
    endedAt: pupil.now,
    runs,
    typedMs: pupil.playedMs - before,
    spareMs: untilMs - pupil.playedMs,
    hasEarnedStarter: pupil.lessonsDone > 0 || pupil.isPlaced,
    wordsLearned: pupil.wordsLearned,
    today: pupil.standingsOn(day),
    tomorrow: pupil.standingsOn(day + 1),
  };
}

/** Study does not depend on the zoo, so one month of it serves many towns. */
export function studyMonth(habit: Habit, seed: number): Session[] {
  const pupil = new Pupil(LEARNERS.FSRS, createRandom(seed), habit.pace);
  return Array.from({ length: DAYS }, (_, day) =>
    studyDay(pupil, day, (untilMs) => habit.study(pupil, untilMs)),
  );
}
