import { expectAccessible } from '../support/axe.ts';
import { expect, test } from '../support/test.ts';

test('a word of an example is looked up by keyboard, and added to Review', async ({ page, solo }) => {
  await solo.openSetup({ mode: 'translator', deck: 'verbs-first' });
  await solo.startButton.click();
  const words = page
    .getByRole('list', { name: 'Examples' })
    .filter({ hasText: '먹어요' })
    .first()
    .getByRole('button');
  const word = words.filter({ hasText: '먹어요' });
  await word.press('Enter');
  const dialog = page.getByRole('dialog', { name: '먹어요' });
  await expect(dialog).toContainText(/먹다.*to eat.*-아\/어요 polite style/);
  await expectAccessible(page, 'a word that is looked up');
  await dialog.getByRole('button', { name: 'Add to Review' }).press('Enter');
  await expect(dialog.getByRole('button', { name: 'Added to Review' })).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(word).toBeFocused();

  await word.click();
  await expect(dialog).toContainText('Already in Review');
  await page.goto('/review');
  await expect(page.getByRole('status')).toContainText('One word was just on screen');
});
