import { send } from './support/api.ts';
import { expectAccessible } from './support/axe.ts';
import { expect, test } from './support/test.ts';

test('an unknown page says so, and leads home', async ({ page }) => {
  await page.goto('/no/such/page');
  await expect(page.getByText('There is no page at this address.')).toBeVisible();
  await page.getByRole('link', { name: 'Home' }).click();
  await expect(page.getByRole('link', { name: 'Play', exact: true })).toBeVisible();
});

test('settings outlive the page, reach the game, and stay in their browser @long', async ({
  page,
  solo,
  openBrowser,
}) => {
  const choose = (group: string, label: string) =>
    page.getByRole('group', { name: group }).getByText(label, { exact: true }).click();
  await page.goto('/settings');
  await choose('Animations', 'All');
  await choose('My keyboard', 'QWERTZ');
  await choose('Light the next key', 'No');
  await choose('Pace', 'Gale');
  await page.getByRole('slider', { name: 'Music' }).fill('15');
  await choose('Language', 'Français');

  await page.reload();
  await expect(page.getByRole('heading', { name: 'Réglages' })).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('lang', 'fr');
  await expect(page.locator('html')).toHaveAttribute('data-motion', 'full');
  await expect(page.getByRole('slider', { name: 'Musique' })).toHaveValue('15');

  await page.getByRole('link', { name: 'Jouer', exact: true }).click();
  const request = page.waitForRequest('**/api/app/runs');
  await solo.startButton.click();
  expect((await request).postDataJSON()).toMatchObject({ pace: 120, language: 'fr' });
  await solo.nextBlock();
  await expect(page.getByLabel('ㅛ', { exact: true })).toContainText('Z');
  await expect(page.locator('[data-lit="true"]')).toHaveCount(0);

  const other = await openBrowser();
  await other.goto('/settings');
  await expect(other.getByRole('slider', { name: 'Music' })).toHaveValue('60');
});

test('the top bar fits a phone either way up, and its second row works by keyboard', async ({ page }) => {
  await page.goto('/settings?lang=fr');
  await send(page, 'POST', '/api/auth/guest', {});
  await send(page, 'POST', '/api/auth/register', { name: 'Mme Barre', password: 'tigers type fast' });
  await send(page, 'POST', '/api/app/classes', { name: 'Mardi' });
  await page.reload();
  const tabs = page.getByRole('navigation', { name: 'Principale' }).getByRole('link');
  await expect(tabs).toHaveText(['Carte', 'Apprendre', 'Jouer', 'Duel', 'Héros', 'Zoo', 'Mots', 'Classe']);
  for (const [width, height, tallest] of [
    [360, 640, 100],
    [740, 360, 60],
  ] as const) {
    await page.setViewportSize({ width, height });
    const bar = page.getByRole('banner');
    for (const control of await bar.getByRole('link').or(bar.getByRole('button')).all())
      await expect(control).toBeInViewport({ ratio: 0.99 });
    expect((await bar.boundingBox())!.height).toBeLessThan(tallest);
  }

  await tabs.getByText('Apprendre').press('Enter');
  const pages = page.getByRole('navigation', { name: 'Apprendre' });
  await pages.getByRole('link', { name: 'Leçons' }).press('Tab');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL('/review');
  await expect(pages.getByRole('link', { name: 'Révision' })).toHaveAttribute('aria-current', 'page');
  await expectAccessible(page, 'the top bar');
});
