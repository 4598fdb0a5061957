import { expectAccessible } from '../support/axe.ts';
import { expect, PHONE, test } from '../support/test.ts';
import { expectMeter, haveFought, openHero } from './hero.ts';

test('a hero who is warned, beaten and refused types, rests and can fight again @long', async ({
  page,
  solo,
}) => {
  await openHero(page);
  await page.getByText('Mud Golem').click();
  await page.getByRole('button', { name: 'Quick fight' }).click();
  await expect(page.getByText('You will probably lose. Defeat costs 60 endurance.')).toBeVisible();
  await page.getByRole('button', { name: 'Fight anyway' }).click();
  await page.getByRole('button', { name: 'Skip' }).click();
  await expect(page.getByRole('log')).toContainText(/Defeat in \d+ rounds. −60 endurance./);
  await page.getByRole('button', { name: 'Continue' }).click();
  await expectMeter(page, 'HP', 20);

  // As from another tab: this page still believes in 40 endurance, so it is the server that refuses.
  await haveFought(page, ['golem']);
  await page.getByRole('button', { name: 'Fight anyway' }).click();
  await expect(page.getByText('Wait 30 min, or rest at the inn with at least 4 mana')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Type to earn mana' })).toHaveAttribute('href', '/play');

  await solo.start();
  await solo.clearBlock();
  await solo.quit();
  await expect(solo.results).toContainText('+11 mana');
  await page.getByRole('link', { name: 'Hero' }).click();
  await page.getByRole('link', { name: 'Go to the inn' }).click();
  await page.getByRole('button', { name: 'Rest for 11 mana' }).click();
  await expectMeter(page, 'Endurance', 33);
  await expectMeter(page, 'HP', 75);
  await expectAccessible(page, 'the inn');

  await page.getByRole('link', { name: 'Ledger' }).click();
  await expect(page.getByRole('list', { name: 'Ledger' }).getByRole('listitem')).toContainText([
    /Rest at the inn.*−11 mana/,
    /Classic run: Scribe.*\+7 XP \+11 mana/,
  ]);
  await page.getByRole('link', { name: 'Bestiary' }).click();
  await page.getByRole('button', { name: 'Quick fight' }).click();
  await expect(page.getByRole('button', { name: /^Fight/ })).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('an old fight replays in the other language, under a new name @long', async ({ page, clock }) => {
    await openHero(page, '?tab=history');
    await expect(page.getByText('No fights yet.')).toBeVisible();
    for (const monster of ['frog', ...Array<'golem'>(8).fill('golem')] as const) {
      await haveFought(page, [monster]);
      await clock.advance(60 * 60_000);
    }
    await page.reload();

    await page.getByRole('button', { name: 'Change your name' }).click();
    await page.getByRole('textbox').fill('\u2800');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('alert')).toContainText('1 to 32');
    await page.getByRole('textbox').fill('<b>민준</b>');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('<b>민준</b>');

    await page.getByRole('button', { name: /Passer en français/ }).click();
    const rows = page.getByRole('list', { name: 'Historique' }).getByRole('listitem');
    await expect(rows).toHaveCount(8);
    await page.getByRole('button', { name: 'Plus anciens' }).click();
    await expect(rows).toHaveText([/Grenouille Boueuse/]);
    await expectAccessible(page, 'the history');

    await page.getByRole('button', { name: 'Revoir' }).click();
    await page.getByRole('button', { name: 'Passer', exact: true }).click();
    await expect(page.getByRole('log')).toContainText(
      '<b>민준</b> frappe la Grenouille Boueuse pour 5 dégâts.',
    );
  });
});
