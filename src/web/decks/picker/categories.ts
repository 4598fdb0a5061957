import books from 'emoji:books';
import type { Deck } from '../../../api/decks.ts';
import * as icons from './icons.ts';

/** The player's own decks, then the built-in ones by subject. */
export const CATEGORIES = [
  'own',
  'basics',
  'people',
  'food',
  'numbers',
  'daily',
  'world',
  'work',
  'verbs',
  'adjectives',
] as const;

export type Category = (typeof CATEGORIES)[number];

function seriesOf(deckId: string): string {
  return deckId.replace(/-\d+$/, '');
}

function builtInCategoryOf(deckId: string): Exclude<Category, 'own'> | undefined {
  return CATEGORIES.filter((category) => category !== 'own').find((category) =>
    Object.hasOwn(icons[category], seriesOf(deckId)),
  );
}

export function categoryOf({ id, builtIn }: Pick<Deck, 'id' | 'builtIn'>): Category | undefined {
  return builtIn ? builtInCategoryOf(id) : 'own';
}

export function deckIcon(deckId: string): string {
  const category = builtInCategoryOf(deckId);
  return (category && icons[category][seriesOf(deckId)]) ?? books;
}
