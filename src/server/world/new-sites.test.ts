import { expect, it } from 'vitest';
import { BUILT_IN_DECKS } from '../../content/words/index.ts';
import { themeOf } from './new-sites.ts';

it('gives no site in the wilds a deck of intermediate words alone', () => {
  const themes = BUILT_IN_DECKS.map((_, number) => themeOf(number, 'wild'));
  const drawn = BUILT_IN_DECKS.filter(({ id }) => themes.includes(id));
  expect(drawn.length).toBeGreaterThan(80);
  expect(drawn.filter(({ words }) => words.every(({ level }) => level !== 'beginner'))).toEqual([]);
});
