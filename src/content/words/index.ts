import type { Word } from '../../rules/words/word.ts';
import type { DeckEntry, WordEntry } from './deck.ts';
import { animals } from './decks/animals.ts';
import { family } from './decks/family.ts';
import { food } from './decks/food.ts';
import { greetings } from './decks/greetings.ts';
import { home } from './decks/home.ts';
import { nature } from './decks/nature.ts';

/** In teaching order. */
export const BUILT_IN_DECKS: readonly DeckEntry[] = [greetings, family, food, animals, home, nature];

export function toWord(entry: WordEntry): Word {
  return {
    id: entry.id,
    korean: entry.ko,
    koreanVariants: entry.also ?? [],
    meanings: { fr: entry.fr, en: entry.en },
    partOfSpeech: entry.pos,
    polite: entry.polite ?? null,
    pronunciation: entry.say ?? null,
    politePronunciation: entry.sayPolite ?? null,
  };
}
