import { GRAMMAR_COURSE } from '../../src/content/grammar/course.ts';
import { isPointHeld } from '../../src/rules/grammar/schedule.ts';
import { startOfDay } from '../../src/rules/learning/memory/days.ts';
import { isWordHeld } from '../../src/rules/learning/progress/held.ts';
import { sum } from '../../src/rules/lists.ts';
import { createRandom } from '../../src/rules/random.ts';
import { percentile, printTable, verdict } from '../table.ts';
import { GrammarStudy } from './memory-grammar.ts';
import { LEARNERS } from './memory-learners.ts';
import { ReviewDay, WORDS } from './memory-routine.ts';
import { REVIEW_KINDS, Student } from './memory-student.ts';

const YEAR = 365;
const REPORTED_DAYS = [30, 90, 180, 270, YEAR];
/** Play goes on after the year, until the beginner level is held. */
const MOST_DAYS = 3 * YEAR;
const DAILY_MINUTES = 15;
/** Due dates now and then fall together. */
const LONGEST_DAY_MINUTES = 18;
const PASS_RATE = { least: 0.85, most: 0.93 };
/** A level is held once this share of its words is, and of its grammar. Some are always being relearned. */
const LEVEL_HELD = 0.9;

const BEGINNER_WORDS = WORDS.filter(({ level }) => level === 'beginner');
const BEGINNER_POINTS = GRAMMAR_COURSE.filter(({ level }) => level === 'beginner');

interface StudyDay {
  readonly minutes: number;
  /** Of those, the ones spent on what was due. */
  readonly reviewMinutes: number;
  readonly wordsMet: number;
  readonly reviews: number;
  readonly wordsHeld: number;
  readonly pointsHeld: number;
}

/** Clears all that is due, however long it takes, then takes what is new while the day's time lasts. */
function playDay(student: Student, grammar: GrammarStudy, today: number): StudyDay {
  student.now = startOfDay(today, null);
  const { playedMs, newWordsMs } = student;
  const reviewsBefore = student.reviews.length;
  const minutes = (): number => (student.playedMs - playedMs) / 60_000;
  const day = new ReviewDay(student, true);
  while (day.dueCount > 0) day.playNext();
  while (grammar.dueCount > 0) grammar.review();
  const reviewMinutes = minutes() - (student.newWordsMs - newWordsMs) / 60_000;
  if (minutes() < DAILY_MINUTES) grammar.learn(student.reviews.length - reviewsBefore);
  while (minutes() < DAILY_MINUTES && day.playNext());

  // Judging every word is slow, so it waits for a day that is reported, or on which the level could be held.
  const isJudged =
    REPORTED_DAYS.includes(today + 1) || student.memories.size >= LEVEL_HELD * BEGINNER_WORDS.length;
  const words = isJudged ? BEGINNER_WORDS.flatMap(({ id }) => student.memories.get(id) ?? []) : [];
  const points = BEGINNER_POINTS.flatMap(({ id }) => grammar.memories.get(id) ?? []);
  return {
    minutes: minutes(),
    reviewMinutes,
    wordsMet: student.memories.size,
    reviews: student.reviews.length,
    wordsHeld: words.filter((memory) => isWordHeld(memory, today)).length / BEGINNER_WORDS.length,
    pointsHeld: points.filter((memory) => isPointHeld(memory, today)).length / BEGINNER_POINTS.length,
  };
}

function holdsLevel({ wordsHeld, pointsHeld }: StudyDay): boolean {
  return Math.min(wordsHeld, pointsHeld) >= LEVEL_HELD;
}

function passRateOf(reviews: Student['reviews']): number {
  return reviews.filter(({ grade }) => grade !== 'again').length / reviews.length;
}

function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

export function balanceMemory(): void {
  const student = new Student(LEARNERS.FSRS, createRandom(1));
  const grammar = new GrammarStudy(student);
  const days: StudyDay[] = [];
  while (days.length < YEAR || (days.length < MOST_DAYS && !days.some(holdsLevel)))
    days.push(playDay(student, grammar, days.length));

  const year = days.slice(0, YEAR);
  const reviews = student.reviews.slice(0, year.at(-1)!.reviews);
  const meanOf = (span: readonly StudyDay[], measure: 'minutes' | 'reviewMinutes'): number =>
    sum(span.map((day) => day[measure])) / span.length;
  printTable(
    `A year of words, sentences, listening and grammar, at ${student.pace} keys a minute`,
    REPORTED_DAYS.map((end) => {
      const [month, day] = [year.slice(end - 30, end), year[end - 1]];
      return {
        day: end,
        'min/day, last 30': meanOf(month, 'minutes').toFixed(1),
        'on reviews': meanOf(month, 'reviewMinutes').toFixed(1),
        'words met': day.wordsMet,
        'beginner words held': percent(day.wordsHeld),
        'beginner grammar held': percent(day.pointsHeld),
      };
    }),
  );
  printTable(
    'Its due reviews',
    REVIEW_KINDS.map((kind) => {
      const own = reviews.filter((review) => review.kind === kind);
      return { kind, reviews: own.length, passed: percent(passRateOf(own)) };
    }),
  );

  const reviewMinutes = year.map((day) => day.reviewMinutes);
  const inTime = (figure: string, minutes: number, most = DAILY_MINUTES): Record<string, string> => ({
    figure,
    value: `${minutes.toFixed(1)} min`,
    band: `up to ${most}`,
    verdict: verdict(minutes <= most),
  });
  const rate = passRateOf(reviews);
  const heldOn = days.findIndex(holdsLevel) + 1;
  printTable('Its bands', [
    inTime('reviews, on 99 days in 100', percentile(reviewMinutes, 0.99)),
    inTime('reviews, on the longest day', Math.max(...reviewMinutes), LONGEST_DAY_MINUTES),
    inTime('all study, on an average day', meanOf(year, 'minutes')),
    {
      figure: 'due reviews passed',
      value: percent(rate),
      band: `${percent(PASS_RATE.least)} to ${percent(PASS_RATE.most)}`,
      verdict: verdict(rate >= PASS_RATE.least && rate <= PASS_RATE.most),
    },
    {
      figure: `beginner level held (${percent(LEVEL_HELD)} of words and of grammar)`,
      value: heldOn > 0 ? `day ${heldOn}` : 'never',
      band: `by day ${MOST_DAYS}`,
      verdict: verdict(heldOn > 0),
    },
  ]);
}
