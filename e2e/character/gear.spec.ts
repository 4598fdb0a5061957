import { characterOf, send } from '../support/api.ts';
import { expectAccessible } from '../support/axe.ts';
import { expect, test } from '../support/test.ts';
import { haveFought, openHero } from './hero.ts';

test('a hero buys a weapon, takes it off, changes their look and reassigns their points', async ({
  page,
}) => {
  await openHero(page);
  await haveFought(page, ['tadpole', 'tadpole', 'tadpole', 'tadpole']);
  await send(page, 'PUT', '/api/app/character/stats', { force: 7, vitality: 2 });
  await haveFought(page, ['tadpole', 'tadpole']);

  await openHero(page, '?tab=shop');
  const club = page.getByRole('article', { name: 'Club' });
  await expect(club).toContainText(/몽둥이.*Melee \+\d/);
  await expectAccessible(page, 'the shop');
  await club.getByRole('button', { name: /^Buy for/ }).click();
  await expect(club).toBeHidden();
  expect((await characterOf(page)).gear).toEqual(['club']);

  await page.getByRole('link', { name: 'Gear', exact: true }).click();
  await club.getByRole('button', { name: 'Take off' }).click();
  await expect(club.getByRole('button', { name: 'Wear' })).toBeVisible();

  await page.getByRole('link', { name: 'Look', exact: true }).click();
  await page.getByText('Braid').click();

  await page.getByRole('button', { name: 'Reassign' }).click();
  await page.getByRole('slider', { name: 'Strength' }).press('Home');
  await page.getByRole('slider', { name: 'Intelligence' }).press('End');
  await page.getByRole('dialog').getByRole('button', { name: 'Reassign' }).click();
  await expect(page.getByRole('button', { name: 'Reassign' })).toHaveCount(0);
  expect(await characterOf(page)).toMatchObject({
    gear: [],
    look: { hairstyle: 'braid' },
    stats: { force: 4, intelligence: 7, vitality: 2 },
  });
});
