import { bySightSkill, LISTENING } from '../../modes/skills.ts';
import type { Card } from './card.ts';
import { isSameSynonym } from './synonyms.ts';
import type { Mark } from './terms.ts';
import { FROM_ANKI } from './tuning.ts';
import { type Cards, isTaken, noteRecall, type WordMemory } from './word-memory.ts';

/** Cards alone may be a schedule kept from Anki. */
function wasPlayed({ cards, shownAt }: WordMemory): boolean {
  return cards !== null && shownAt !== null;
}

/** A card reviewed here outranks one that was only met here, which outranks a schedule kept from Anki. */
function rankOf(memory: WordMemory, { last }: Card): number {
  if (!wasPlayed(memory)) return 0;
  return last && last.difficulty !== FROM_ANKI.difficulty ? 2 : 1;
}

/** The latest review sets the schedule, and all of them are counted. */
function mergeCards(first: WordMemory, second: WordMemory): Cards | null {
  const [ones, others] = [first.cards, second.cards];
  if (!ones || !others) return ones ?? others;
  const merge = (one: Card, other: Card): Card => {
    const lead =
      rankOf(first, one) - rankOf(second, other) ||
      (one.last?.at ?? 0) - (other.last?.at ?? 0) ||
      other.dueDay - one.dueDay;
    const counts = { reviews: one.reviews + other.reviews, lapses: one.lapses + other.lapses };
    return { ...(lead >= 0 ? one : other), ...counts };
  };
  const [one, other] = [ones[LISTENING], others[LISTENING]];
  const listening = one && other ? merge(one, other) : (one ?? other);
  return { ...bySightSkill((skill) => merge(ones[skill], others[skill])), ...(listening && { listening }) };
}

/** Someone who put one copy away and went on studying the other meant to be rid of a duplicate, not of the word. */
function mergeMarks(both: readonly WordMemory[]): Mark | null {
  if (both.some(({ mark }) => mark === 'known')) return 'known';
  if (both.some((memory) => memory.mark === null && wasPlayed(memory))) return null;
  return both.find(({ mark }) => mark !== null)?.mark ?? null;
}

/** One memory from those of two copies of a word. A recall of each, on different days, makes it learned. */
export function mergeMemories(first: WordMemory, second: WordMemory): WordMemory {
  const both = [first, second];
  const shownAt = both.flatMap((memory) => memory.shownAt ?? []);
  const added = second.synonyms.filter(
    (synonym) => !first.synonyms.some((held) => isSameSynonym(held, synonym)),
  );
  const cards = mergeCards(first, second);
  // What the player did or chose for one copy outranks the other's being taken as known.
  const mark = mergeMarks(both.filter((memory) => !isTaken(memory)));
  const taken = mark || cards ? undefined : both.find(isTaken);
  let merged: WordMemory = {
    mark: taken ? taken.mark : mark,
    checkDay: taken?.checkDay ?? null,
    synonyms: [...first.synonyms, ...added],
    shownAt: shownAt.length > 0 ? Math.max(...shownAt) : null,
    recalledAt: null,
    recalledDay: null,
    learned: first.learned || second.learned,
    cards,
  };
  for (const { recalledAt, recalledDay } of both.toSorted(
    (a, b) => (a.recalledAt ?? 0) - (b.recalledAt ?? 0),
  ))
    if (recalledAt !== null && recalledDay !== null) merged = noteRecall(merged, recalledAt, recalledDay);
  return merged;
}
