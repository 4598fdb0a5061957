import type { AnkiSchedule, AnkiSchedules } from '../../decks/word-list.ts';
import { bySightSkill } from '../../modes/skills.ts';
import { DAY_MS } from '../../time.ts';
import { type Card, newCard } from './card.ts';
import { type Day, dayOf } from './days.ts';
import { FROM_ANKI, SCHEDULING } from './tuning.ts';
import { isTaken, type WordMemory } from './word-memory.ts';

/** With no FSRS state, the interval stands for the memory's stability: Anki sets the one at about the other. */
function toCard(schedule: AnkiSchedule | undefined, now: number, today: Day): Card | null {
  if (!schedule || schedule.dueAt === null) return null;
  const { longestIntervalDays } = SCHEDULING;
  const bound = (value: number, most: number): number => Math.max(0, Math.min(most, Math.round(value) || 0));
  const interval = bound(schedule.intervalDays, longestIntervalDays);
  const dueInDays = Math.ceil((schedule.dueAt - now) / DAY_MS);
  const sinceReview =
    schedule.reviewedAt === undefined ? interval - dueInDays : (now - schedule.reviewedAt) / DAY_MS;
  const daysAgo = bound(sinceReview, 2 * longestIntervalDays);
  const memory = schedule.memory ?? { stability: interval, difficulty: FROM_ANKI.difficulty };
  return {
    ...newCard(today + bound(dueInDays, longestIntervalDays)),
    last: memory.stability > 0 ? { ...memory, at: now - daysAgo * DAY_MS, day: today - daysAgo } : null,
    reviews: bound(schedule.reviews, FROM_ANKI.mostReviews),
    lapses: bound(schedule.lapses, FROM_ANKI.mostReviews),
  };
}

/** Takes over Anki's schedule, unless the player has already played or marked the word here. */
export function adoptSchedule(
  before: WordMemory,
  anki: AnkiSchedules,
  now: number,
  timeZone: string | null,
): WordMemory {
  if (before.cards || (before.mark && !isTaken(before))) return before;
  const today = dayOf(now, timeZone);
  const schedules = Object.values(anki);
  const mark = schedules.length > 0 && schedules.every(({ suspended }) => suspended) ? 'suspended' : null;
  const asked = bySightSkill((skill) => toCard(anki[skill], now, today));
  const known = Object.values(asked).find((card) => card !== null);
  if (!known) return mark ? { ...before, mark, checkDay: null } : before;
  // A skill that Anki never asked waits for the other, or a one-way deck would all fall due at once.
  const cards = bySightSkill((skill) => asked[skill] ?? newCard(known.dueDay + FROM_ANKI.otherSkillDays));
  return { ...before, mark, checkDay: null, cards };
}
