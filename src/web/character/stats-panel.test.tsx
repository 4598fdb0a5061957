// @vitest-environment happy-dom
import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import { expect, it } from 'vitest';
import { NEW_HERO } from '../../rules/character/hero.ts';
import { show, stubServer } from '../testing/render.tsx';
import { StatsPanel } from './stats-panel.tsx';
import { WithHero } from './with-hero.tsx';

const SPEND = 'PUT /api/app/character/stats';

it('places no more points than the hero has, takes back only placed ones, and spends them together', async () => {
  let hero = { ...NEW_HERO, statPoints: 2 };
  const log = stubServer({
    'GET /api/character': () => hero,
    [SPEND]: ({ body }) => (hero = { ...hero, statPoints: 0, stats: body as typeof hero.stats }),
  });
  const user = show(<WithHero>{(known) => <StatsPanel hero={known} />}</WithHero>);
  const press = async (...names: string[]) => {
    for (const name of names) await user.click(await screen.findByRole('button', { name }));
  };
  await press('Take a point back from Agility', 'Add a point to Strength', 'Add a point to Strength');
  await press('Add a point to Vitality', 'Take a point back from Strength', 'Add a point to Luck');
  await press('Spend 2 points');

  await waitFor(() => expect(screen.queryByRole('button', { name: /point/ })).toBeNull());
  const { stats } = NEW_HERO;
  expect(log.filter(({ route }) => route === SPEND).map(({ body }) => body)).toEqual([
    { ...stats, force: stats.force + 1, luck: stats.luck + 1 },
  ]);
});

it('reassigns no more points than the hero has, and then offers it no more', async () => {
  const REASSIGN = 'POST /api/app/character/reassignment';
  let hero = { ...NEW_HERO, stats: { ...NEW_HERO.stats, force: 9 } };
  stubServer({
    'GET /api/character': () => hero,
    [REASSIGN]: ({ body }) => (hero = { ...hero, canReassign: false, stats: body as typeof hero.stats }),
  });
  const user = show(<WithHero>{(known) => <StatsPanel hero={known} />}</WithHero>);
  await user.click(await screen.findByRole('button', { name: 'Reassign' }));
  const dialog = within(screen.getByRole('dialog'));
  const confirm = dialog.getByRole<HTMLButtonElement>('button', { name: 'Reassign' });
  expect(confirm.disabled).toBe(true);
  fireEvent.change(dialog.getByRole('slider', { name: 'Strength' }), { target: { value: 6 } });
  fireEvent.change(dialog.getByRole('slider', { name: 'Luck' }), { target: { value: 9 } });
  await user.click(confirm);

  await waitFor(() => expect(screen.queryByRole('button', { name: 'Reassign' })).toBeNull());
  expect(hero.stats).toEqual({ ...NEW_HERO.stats, force: 6, luck: 7 });
});
