// @vitest-environment happy-dom
import { screen } from '@testing-library/react';
import { expect, it, vi } from 'vitest';
import type { Character } from '../../api/character.ts';
import { QUICK_MONSTERS } from '../../content/monsters/index.ts';
import { NEW_HERO } from '../../rules/character/hero.ts';
import { oddsOf } from '../../rules/combat/odds.ts';
import { show } from '../testing/render.tsx';
import { Challenge } from './challenge.tsx';

function challenge(state: Partial<Character>, monster = QUICK_MONSTERS[0]!) {
  const hero = { ...NEW_HERO, hpMax: NEW_HERO.hpCurrent, nextEnduranceInMs: 1000, ...state } as Character;
  const matchup = { hero, monster, attackType: 'melee' } as const;
  const onFight = vi.fn();
  const user = show(<Challenge {...matchup} odds={oddsOf(matchup)} isPending={false} onFight={onFight} />);
  return { user, onFight };
}

it('warns of a likely defeat that rest would not prevent, and still lets the hero fight', async () => {
  const { user, onFight } = challenge({}, QUICK_MONSTERS.at(-1));
  expect(screen.getByRole('status').textContent).toContain('You will probably lose');
  expect(screen.queryByRole('link')).toBeNull();
  await user.click(screen.getByRole('button', { name: 'Fight anyway' }));
  expect(onFight).toHaveBeenCalledOnce();
});

it('sends a wounded hero to the inn if rest would turn the odds', () => {
  challenge({ hpCurrent: 1 });
  expect(screen.getByRole('status').textContent).toContain('Once rested, you would have');
  expect(screen.getByRole('link').getAttribute('href')).toBe('/hero?tab=inn');
});

it.each([
  [0, 'Type to earn mana'],
  [500, 'Go to the inn'],
])('offers a tired hero with %i mana no fight, but “%s”', (mana, remedy) => {
  challenge({ enduranceCurrent: 0, mana });
  expect(screen.queryByRole('button')).toBeNull();
  expect(screen.getByRole('link').textContent).toBe(remedy);
});
