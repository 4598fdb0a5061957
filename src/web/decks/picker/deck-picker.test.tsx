// @vitest-environment happy-dom
import { screen } from '@testing-library/react';
import { expect, it, vi } from 'vitest';
import type { Deck } from '../../../api/decks.ts';
import { BUILT_IN_DECKS } from '../../../content/words/index.ts';
import { show, stubServer } from '../../testing/render.tsx';
import { categoryOf } from './categories.ts';
import { DeckPicker } from './deck-picker.tsx';

const decks = [
  {
    id: 'fruit',
    names: { en: 'Fruit', fr: 'Fruits' },
    koreanName: '과일',
    builtIn: true,
    level: 'beginner',
    wordCount: 9,
  },
  { id: 'mine', names: { en: 'Summer', fr: 'Été' }, koreanName: null, builtIn: false, wordCount: 2 },
] as Deck[];

function open() {
  stubServer({});
  const onPick = vi.fn();
  const user = show(<DeckPicker label="Deck" type="radio" decks={decks} chosenIds={[]} onPick={onPick} />);
  return { onPick, search: (keys: string) => user.type(screen.getByRole('searchbox'), keys) };
}

it.each([
  ['ete', 'mine'],
  ['과일', 'fruit'],
])(
  'picks the deck that “%s” finds at Enter, then lists all again, the player’s own first',
  async (query, id) => {
    const { onPick, search } = open();
    await search(query + '{Enter}');
    expect(onPick.mock.calls).toEqual([[id]]);
    expect(screen.getAllByRole('radio').map((radio) => radio.parentElement?.textContent)).toEqual([
      expect.stringContaining('Summer'),
      expect.stringContaining('Fruit'),
    ]);
  },
);

it('groups the decks by level', () => {
  stubServer({});
  const law = { ...decks[0], id: 'law', names: { en: 'Law', fr: 'Droit' }, level: 'intermediate' } as Deck;
  show(<DeckPicker label="Deck" type="radio" decks={[law, ...decks]} chosenIds={[]} onPick={vi.fn()} />);
  expect(screen.getByRole('group').textContent).toMatch(
    /Your decks.*Summer.*Beginner.*Fruit.*Intermediate.*Law/,
  );
});

it('gives each built-in deck a subject, without which the library would not list it', () => {
  expect(BUILT_IN_DECKS.filter(({ id }) => !categoryOf({ id, builtIn: true })).map(({ id }) => id)).toEqual(
    [],
  );
});

it('says when no deck matches, and picks none', async () => {
  const { onPick, search } = open();
  await search('zebra{Enter}');
  expect(screen.getByText('No deck has that name.')).toBeTruthy();
  expect(onPick).not.toHaveBeenCalled();
});
