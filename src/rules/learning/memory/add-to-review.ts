import { bySightSkill, SIGHT_SKILLS } from '../../modes/skills.ts';
import { newCard } from './card.ts';
import type { Present } from './misdated.ts';
import type { WordMemory } from './word-memory.ts';

/** For a word whose meaning is on screen. A new one is due once it has rested, and for one more skill each day. */
export function addToReview(memory: WordMemory, { now, today }: Present): WordMemory {
  const cards = memory.cards ?? bySightSkill((skill) => newCard(today + SIGHT_SKILLS.indexOf(skill)));
  return { ...memory, mark: null, checkDay: null, shownAt: now, cards };
}
