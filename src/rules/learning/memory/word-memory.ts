import type { AnswerLanguage } from '../../answers/spelling.ts';
import {
  bySightSkill,
  LISTENING,
  type PerSkill,
  PRODUCTION,
  SIGHT_SKILLS,
  type Skill,
} from '../../modes/skills.ts';
import { DAY_MS } from '../../time.ts';
import { type Card, newCard, type Review, reviewCard } from './card.ts';
import { type Day, dayOf } from './days.ts';
import type { Evidence } from './evidence.ts';
import { type Excuse, type Grade, GRADES, type Mark, type WordState } from './terms.ts';
import { BY_EAR, CHECKS, GRADING, RECALLS_APART_MS, SCHEDULING } from './tuning.ts';

export interface Synonym {
  readonly language: AnswerLanguage;
  readonly answer: string;
}

/** Listening has a card only once the word has been asked by ear. */
export type Cards = PerSkill<Card>;

/** Where one player stands on one word. */
export interface WordMemory {
  readonly mark: Mark | null;
  /** For a word taken as known, the day from which Review may check it. Afterwards, the day on which it did. */
  readonly checkDay: Day | null;
  readonly synonyms: readonly Synonym[];
  /** When its answer was last on screen in a recall run. */
  readonly shownAt: number | null;
  /** Its first recall in play, and whether another day has had one. */
  readonly recalledAt: number | null;
  readonly recalledDay: Day | null;
  readonly learned: boolean;
  /** Null until the word is met. */
  readonly cards: Cards | null;
}

export const UNSEEN: WordMemory = {
  mark: null,
  checkDay: null,
  synonyms: [],
  shownAt: null,
  recalledAt: null,
  recalledDay: null,
  learned: false,
  cards: null,
};

export interface Remembered {
  readonly memory: WordMemory;
  readonly grade: Grade | null;
  readonly excuse: Excuse | null;
}

export function stateOf({ mark, learned, cards }: WordMemory): WordState {
  if (mark) return mark;
  if (learned) return 'learned';
  return cards ? 'learning' : 'new';
}

/** Marked as known by a placement or with its whole deck, and not yet checked. */
export function isTaken({ mark, checkDay }: WordMemory): boolean {
  return mark === 'known' && checkDay !== null;
}

/** A result can arrive after a later one, so the two instants may be in either order. */
export function wasJustShown({ shownAt }: WordMemory, at: number): boolean {
  return shownAt !== null && Math.abs(at - shownAt) < GRADING.justShownMs;
}

/** The one definition of "learned": recalled in play on two days, with a night's worth of real time between. */
export function noteRecall(memory: WordMemory, at: number, day: Day): WordMemory {
  const { recalledAt, recalledDay, learned } = memory;
  if (recalledAt === null) return { ...memory, recalledAt: at, recalledDay: day };
  const isAnotherDay = day !== recalledDay && Math.abs(at - recalledAt) >= RECALLS_APART_MS;
  return { ...memory, learned: learned || isAnotherDay };
}

/** When it next comes to Review by sight. */
export function dueDayOf(cards: Cards): Day {
  return Math.min(...SIGHT_SKILLS.map((skill) => cards[skill].dueDay));
}

export function reviewSkill(cards: Cards, skill: Skill, review: Review): Cards {
  const others = SIGHT_SKILLS.filter((other) => other !== skill);
  const otherDueDay = Math.min(...others.map((other) => cards[other].dueDay));
  const card = cards[skill] ?? newCard(review.day);
  return { ...cards, [skill]: reviewCard(card, review, otherDueDay, skill === LISTENING) };
}

/** A word that could not be said leaves today's listening with no grade, or it would head every run. */
function postponeListening(cards: Cards, day: Day): Cards {
  const card = cards[LISTENING] ?? newCard(day);
  const dueDay = Math.max(card.dueDay, day + (card.last ? BY_EAR.unheardDays : BY_EAR.neverHeardDays));
  return { ...cards, [LISTENING]: { ...card, dueDay } };
}

function firstCards(played: Skill, day: Day): Cards {
  const first = played === LISTENING ? PRODUCTION : played;
  return bySightSkill((skill) =>
    newCard(day + (skill === first ? SCHEDULING.firstReviewDays : SCHEDULING.otherSkillDays)),
  );
}

function isGrade(verdict: string): verdict is Grade {
  return GRADES.some((grade) => grade === verdict);
}

function reasonNotToReschedule(cards: Cards, { skill, at }: Evidence, day: Day): Excuse | null {
  if (Object.values(cards).some(({ last }) => last && last.at > at)) return 'late';
  // Flying west can put a later instant on an earlier day.
  return (cards[skill]?.last?.day ?? -Infinity) >= day ? 'graded_today' : null;
}

function cardsOfKnownWord(at: number, day: Day): Cards {
  const { knownForDays, difficulty, otherSkillDays } = CHECKS;
  const last = {
    stability: knownForDays,
    difficulty,
    at: at - knownForDays * DAY_MS,
    day: day - knownForDays,
  };
  return bySightSkill(() => ({ ...newCard(day + otherSkillDays), last }));
}

/** A word taken as known joins the others once it is graded by sight, or taught on a card. */
function check(before: WordMemory, evidence: Evidence, timeZone: string | null): Remembered {
  const { skill, verdict, at, met } = evidence;
  const day = dayOf(at, timeZone);
  const plain = { ...before, mark: null, checkDay: null };
  const cards = isGrade(verdict) && verdict !== 'again' ? cardsOfKnownWord(at, day) : null;
  const after = remember({ ...plain, cards }, evidence, timeZone);
  if (after.grade && skill !== LISTENING) return { ...after, memory: { ...after.memory, checkDay: day } };
  if (verdict === 'just_shown' && met) return after;
  return { ...after, grade: null, memory: { ...before, shownAt: after.memory.shownAt } };
}

export function remember(before: WordMemory, evidence: Evidence, timeZone: string | null): Remembered {
  if (isTaken(before)) return check(before, evidence, timeZone);
  if (before.mark === 'suspended') return { memory: before, grade: null, excuse: 'suspended' };
  const { skill, verdict, at, mistake } = evidence;
  const day = dayOf(at, timeZone);
  const cards = before.cards ?? firstCards(skill, day);
  const seen: WordMemory = {
    ...before,
    shownAt: Math.max(before.shownAt ?? -Infinity, evidence.shownAt),
    cards: evidence.met ? cards : before.cards,
  };
  if (verdict === 'unheard') {
    const memory = { ...seen, cards: seen.cards && postponeListening(seen.cards, day) };
    return { memory, grade: null, excuse: verdict };
  }
  // Spelling a sound does not show that its meaning is known, so it makes no word learned.
  const isRecall = skill !== LISTENING;
  if (!isGrade(verdict)) {
    // A right answer after the word's card can be the first of its two recalls, never the second.
    const isFirstRecall = isRecall && evidence.passedAfterCard && before.recalledAt === null;
    return { memory: isFirstRecall ? noteRecall(seen, at, day) : seen, grade: null, excuse: verdict };
  }

  const excuse = reasonNotToReschedule(cards, evidence, day);
  if (wasJustShown(before, at)) return { memory: seen, grade: null, excuse: excuse ?? 'just_shown' };
  // A late recall moves no schedule, but it did happen on its day.
  const counts = isRecall && verdict !== 'again' && excuse !== 'graded_today';
  const memory = counts ? noteRecall(seen, at, day) : seen;
  if (excuse) return { memory, grade: null, excuse };
  const reviewed = reviewSkill(cards, skill, { grade: verdict, at, day, mistake });
  return { memory: { ...memory, cards: reviewed }, grade: verdict, excuse: null };
}
