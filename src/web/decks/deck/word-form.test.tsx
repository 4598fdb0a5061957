// @vitest-environment happy-dom
import { fireEvent, screen, within } from '@testing-library/react';
import { expect, it } from 'vitest';
import type { EditedWord } from '../../../api/deck-editing.ts';
import type { WordEntry } from '../../../rules/decks/word-list.ts';
import { show, stubServer } from '../../testing/render.tsx';
import { WordForm } from './word-form.tsx';

function wordOf(id: string, fr: string[], en: string[]): EditedWord {
  return {
    id,
    korean: '배',
    koreanVariants: [],
    meanings: { fr, en },
    examples: [],
    note: null,
    theme: null,
  };
}

const PEAR = wordOf('pear', ['poire'], ['pear']);
const BOAT = wordOf('boat', ['bateau', 'navire'], ['boat', 'ship']);

function openForm(word?: EditedWord, found: { senses?: EditedWord[]; held?: EditedWord[] } = {}) {
  stubServer({ 'GET /api/app/decks/d/senses': () => ({ senses: [], held: [], ...found }) });
  const saved: WordEntry[] = [];
  const save = (entry: WordEntry) => Promise.resolve({ ...entry, id: String(saved.push(entry)) });
  const user = show(<WordForm deckId="d" word={word} themes={[]} save={save} onClose={() => {}} />);
  const press = async (name: string | RegExp) => user.click(await screen.findByRole('button', { name }));
  return { user, saved, press };
}

const field = (label: string) => screen.getByLabelText<HTMLInputElement>(label);

it('keeps a cell as it was typed, and shows what will count', async () => {
  const { user, saved } = openForm();
  await user.keyboard('qo{Tab}boat, ship; a|b');
  expect(field('English').closest('div')?.textContent).toMatch(/boat.*ship/);
  await user.keyboard('{Enter}');
  expect(saved).toMatchObject([{ korean: '배', meanings: { en: ['boat, ship; a|b'], fr: [] } }]);
});

it('gives each cell of a word its own field', async () => {
  const { user, saved, press } = openForm(BOAT);
  await user.type(field('English 2'), 's');
  await user.clear(field('French'));
  await press('Save');
  expect(saved).toMatchObject([{ meanings: { en: ['boat', 'ships'], fr: ['navire'] } }]);
});

it('takes the first meaning of the dictionary with Enter, and a homonym with a tap', async () => {
  const { user, saved, press } = openForm(undefined, { senses: [PEAR, BOAT] });
  await user.keyboard('qo');
  const offers = within(await screen.findByRole('group', { name: 'Dictionary' })).getAllByRole('button');
  expect(offers.map((offer) => offer.firstChild?.textContent)).toEqual(['pear', 'boat']);
  await user.keyboard('{Enter}');
  expect([field('English').value, field('French').value, saved]).toEqual(['pear', 'poire', []]);
  await press('boat');
  await user.keyboard('{Enter}');
  expect(saved).toMatchObject([{ korean: '배', meanings: { en: ['boat'], fr: ['bateau'] } }]);
});

it('offers nothing over a meaning that the player wrote, and warns of the deck’s other words only', async () => {
  openForm(wordOf('belly', [], ['belly']), { senses: [PEAR], held: [wordOf('belly', [], ['belly']), BOAT] });
  await screen.findByText('Already in this deck: 배 = boat');
  expect(screen.queryByRole('group', { name: 'Dictionary' })).toBeNull();
});

it('changes, removes and adds examples', async () => {
  const examples = [
    { korean: '배가 커요.', fr: 'Le bateau est grand.', en: '' },
    { korean: '배를 타요.', fr: '', en: 'I sail' },
  ];
  const { user, saved, press } = openForm({ ...BOAT, examples });
  await press('Remove example 1');
  await user.type(field('Translation (English)'), '.');
  await press('Add an example');
  await user.keyboard('qo 2cjr{Tab}Two boats{Enter}');
  expect(saved[0]?.examples).toEqual([
    { korean: '배를 타요.', fr: '', en: 'I sail.' },
    { korean: '배 2척', fr: '', en: 'Two boats' },
  ]);
});

it('types Latin letters with Caps Lock, or by touch after ABC', async () => {
  const { user, press } = openForm();
  await user.keyboard('{CapsLock}T{CapsLock}tucm');
  await press(/ABC/);
  for (const name of ['Shift', 'L', '2', '?']) await press(name);
  expect(field('Korean').value).toBe('T셔츠L2?');
});

it('reads AZERTY’s comma key as ㅡ only where that makes a syllable', async () => {
  const { user } = openForm();
  const isLeftToBrowser = (key: string) =>
    fireEvent.keyDown(field('Korean'), { key, code: 'KeyM', shiftKey: key === '?' });
  await user.keyboard('3');
  expect(isLeftToBrowser(',')).toBe(true);
  await user.keyboard('r');
  expect([isLeftToBrowser(','), field('Korean').value]).toEqual([false, '3그']);
  await user.keyboard('f');
  expect(isLeftToBrowser('?')).toBe(true);
});
