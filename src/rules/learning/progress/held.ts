import { SIGHT_SKILLS } from '../../modes/skills.ts';
import { type Card, recallChanceOf } from '../memory/card.ts';
import type { Day } from '../memory/days.ts';
import type { WordMemory } from '../memory/word-memory.ts';
import { PROGRESS } from './tuning.ts';

/** The one definition of "held", for words and grammar: learned, and still likely to be recalled today. */
export function isHeld(learned: boolean, cards: readonly Card[], today: Day): boolean {
  // Tomorrow's chance, because on the day of a review it is 1, even after a failure.
  const isLikely = (card: Card): boolean =>
    (recallChanceOf(card, today + 1) ?? 1) * 100 >= PROGRESS.heldPercent;
  return learned && cards.every(isLikely);
}

/** A word marked as known is taken on trust. */
export function isWordHeld(
  { mark, learned, cards }: Pick<WordMemory, 'mark' | 'learned' | 'cards'>,
  today: Day,
): boolean {
  return mark === 'known' || isHeld(learned, cards ? SIGHT_SKILLS.map((skill) => cards[skill]) : [], today);
}
