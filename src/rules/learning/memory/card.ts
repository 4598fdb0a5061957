import { type FSRS, fsrs, type FSRSState, Rating } from 'ts-fsrs';
import type { Day } from './days.ts';
import type { Grade } from './terms.ts';
import { BY_EAR, SCHEDULING } from './tuning.ts';

/** FSRS's estimate of a memory, as the last review left it. */
export interface LastReview extends Readonly<FSRSState> {
  readonly at: number;
  readonly day: Day;
}

/** The schedule of one word for one skill. */
export interface Card {
  readonly dueDay: Day;
  readonly last: LastReview | null;
  readonly reviews: number;
  readonly lapses: number;
  /** Kept after a wrong answer, so that the review can be regraded if the player accepts it as a synonym. */
  readonly appeal: { readonly answer: string; readonly before: LastReview | null } | null;
}

export interface Review {
  readonly grade: Grade;
  readonly at: number;
  readonly day: Day;
  readonly mistake: string | null;
}

const RATINGS = { again: Rating.Again, hard: Rating.Hard, good: Rating.Good, easy: Rating.Easy } as const;

/** Only the FSRS model is used. Its card scheduler counts days in UTC, not in the player's zone. */
function modelFor(retention: number): FSRS {
  return fsrs({
    request_retention: retention,
    maximum_interval: SCHEDULING.longestIntervalDays,
    enable_short_term: false,
  });
}

const model = modelFor(SCHEDULING.retention);
const settledModel = modelFor(SCHEDULING.settled.retention);
const earModel = modelFor(BY_EAR.retention);

export function newCard(dueDay: Day): Card {
  return { dueDay, last: null, reviews: 0, lapses: 0, appeal: null };
}

/** The review must not be older than the card's last. `dayToAvoid` is when another skill is due. */
export function reviewCard(
  card: Card,
  { grade, at, day, mistake }: Review,
  dayToAvoid: Day,
  isByEar = false,
): Card {
  const elapsedDays = day - (card.last?.day ?? day);
  const state = model.next_state(card.last, elapsedDays, RATINGS[grade]);
  const failed = grade === 'again';
  const bySight = state.stability >= SCHEDULING.settled.stabilityDays ? settledModel : model;
  const scheduler = isByEar ? earModel : bySight;
  // There are no relearning steps within the day, so a forgotten word comes back on the next.
  const interval = failed ? 1 : scheduler.next_interval(state.stability, elapsedDays);
  const clashes = day + interval === dayToAvoid && interval >= SCHEDULING.staggerFromDays;
  return {
    dueDay: day + interval - Number(clashes),
    last: { ...state, at, day },
    reviews: card.reviews + 1,
    lapses: card.lapses + Number(failed),
    appeal: failed && mistake !== null ? { answer: mistake, before: card.last } : null,
  };
}

export function recallChanceOf({ last }: Card, day: Day): number | null {
  return last && model.forgetting_curve(Math.max(0, day - last.day), last.stability);
}
