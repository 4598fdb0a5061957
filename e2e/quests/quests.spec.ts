import { Fighter } from '../combat/fighter.ts';
import { characterOf } from '../support/api.ts';
import { expectAccessible } from '../support/axe.ts';
import { expect, test } from '../support/test.ts';

test('a guest reads two requests, and wins the battle that the second asks for', async ({ page, clock }) => {
  const answer = page.getByRole('button', { name: 'Answer', exact: true });
  await page.goto('/quests?lang=en');
  await expect(page.getByTestId('request')).toContainText('제 책 주세요!');
  await expect(page.getByTestId('translation')).toHaveCount(0);
  await expectAccessible(page);
  const before = await characterOf(page);

  await page.getByText('Umbrella').click();
  await answer.click();
  await expect(page.getByText('Not quite. Read it again.')).toBeVisible();
  await page.getByRole('button', { name: '책', exact: true }).click();
  await expect(page.getByRole('dialog')).toContainText('book');
  await page.keyboard.press('Escape');
  await page.getByText('Book', { exact: true }).click();
  await answer.click();
  await expect(page.getByTestId('request')).toContainText('My book, please!');
  await expect(page.getByTestId('quest')).toContainText(
    `+${(await characterOf(page)).gold - before.gold} gold`,
  );

  await page.getByRole('link', { name: 'Continue' }).click();
  await page.getByText('Silt Tadpole').click();
  await answer.click();
  await page.getByRole('link', { name: 'To battle' }).click();
  const fighter = new Fighter(page, clock);
  await fighter.start();
  await fighter.win();
  await page.getByRole('link', { name: /Quest complete/ }).click();
  await expect(page.getByTestId('quest')).toContainText('Wow, well done!');
});
