// @vitest-environment happy-dom
import { screen, within } from '@testing-library/react';
import { expect, it, vi } from 'vitest';
import type { TrackedWord } from '../../../api/memory.ts';
import { bySightSkill } from '../../../rules/modes/skills.ts';
import { refusal, type Sent, show, stubServer } from '../../testing/render.tsx';
import { WordSearch } from './word-search.tsx';

const APPLE: TrackedWord = {
  id: 'apple',
  deckId: 'food',
  korean: '사과',
  koreanVariants: [],
  examples: [],
  meanings: { en: ['apple'], fr: ['pomme'] },
  partOfSpeech: null,
  polite: null,
  pronunciation: null,
  politePronunciation: null,
  level: null,
  state: 'new',
  cards: bySightSkill(() => null),
  synonyms: [],
};
const ADD = 'POST /api/app/words/apple/synonyms';

function open(words: TrackedWord[], answers: Parameters<typeof stubServer>[0] = {}) {
  const log = stubServer({ 'GET /api/app/words': () => words, ...answers });
  const user = show(<WordSearch decks={[]} deckId="" onDeck={() => {}} inputRef={{ current: null }} />);
  return {
    user,
    bodies: (): Sent['body'][] => log.flatMap(({ route, body }) => (route === ADD ? [body] : [])),
  };
}

it('shows twelve words a page, and goes back to the first page when the filter changes', async () => {
  const { user } = open(Array.from({ length: 13 }, (_, index) => ({ ...APPLE, id: `word-${index}` })));
  const fetched = vi.spyOn(globalThis, 'fetch');
  await screen.findByText('Words 1 to 12');
  await user.click(screen.getByText('Next'));
  await screen.findByText('Words 13 to 24');
  expect(fetched.mock.lastCall?.[0]).toContain('offset=12');
  await user.selectOptions(screen.getByLabelText('State'), 'Learned');
  await screen.findByText('Words 1 to 12');
  expect(fetched.mock.lastCall?.[0]).toMatch(/state=learned.*offset=0/);
});

it.each([
  ['fruit', 'en'],
  ['능금', 'ko'],
])('adds the synonym %s in its own language', async (answer, language) => {
  const { user, bodies } = open([APPLE], { [ADD]: ({ body }) => ({ ...APPLE, synonyms: [body] }) });
  await user.click(await screen.findByText('+ Synonym'));
  await user.type(screen.getByRole('textbox'), answer);
  await user.click(screen.getByText('Add'));
  await screen.findByText(new RegExp(`“${answer}” accepted`));
  expect(bodies()).toEqual([{ answer, language }]);
  expect(screen.queryByRole('dialog')).toBeNull();
});

it('does not send a synonym with no letter, and keeps one that the server refuses', async () => {
  const { user, bodies } = open([APPLE], { [ADD]: () => refusal(400, 'too_many_synonyms') });
  await user.click(await screen.findByText('+ Synonym'));
  const dialog = within(screen.getByRole('dialog'));
  await user.type(dialog.getByRole('textbox'), '?!{Enter}');
  expect([dialog.getByRole('alert').textContent, bodies()]).toEqual([
    'An answer needs a letter or a digit.',
    [],
  ]);
  await user.type(dialog.getByRole('textbox'), 'a{Enter}');
  expect((await dialog.findByRole('alert')).textContent).toMatch(/answers|synonyms/);
  expect(dialog.getByRole<HTMLInputElement>('textbox').value).toBe('?!a');
});
