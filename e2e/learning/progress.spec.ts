import { BUILT_IN_DECKS } from '../../src/content/words/index.ts';
import { expectAccessible } from '../support/axe.ts';
import { tapKorean, typeKorean } from '../support/keys.ts';
import { expect, PHONE, test } from '../support/test.ts';
import { cardOf } from './review-player.ts';

test.use(PHONE);

test('a new player finds a word in three languages, and decides about it', async ({ page }) => {
  await page.goto('/progress');
  await expect(page.getByText('Clear one block today to light the flame.')).toBeVisible();
  const search = page.getByRole('searchbox', { name: 'Find a word' });
  const first = page.getByRole('region', { name: 'Find a word' }).getByRole('listitem').first();
  for (const [query, korean] of [
    ['ECOLE', '학교'],
    ['milk', '우유'],
  ] as const) {
    await search.fill(query);
    await expect(first).toContainText(korean);
  }
  await search.clear();
  await page.getByRole('button', { name: 'Type in Korean' }).click();
  await typeKorean(page, '고야');
  await page.getByRole('group', { name: 'Korean keyboard' }).scrollIntoViewIfNeeded();
  await tapKorean(page, 'ㅇ이');
  await page.keyboard.press('Enter');
  await expect(search).toHaveValue('고양이');
  await expect(first).toContainText('cat');
  await expectAccessible(page, 'the empty progress page');

  const card = cardOf(page, '고양이');
  const learned = page.getByRole('definition').first();
  await card.getByRole('button', { name: 'I know it' }).click();
  const undo = card.getByRole('button', { name: 'Known Undo' });
  await expect(undo).toBeVisible();
  await expect(learned).toHaveText(/^0 /);
  await undo.click();
  await expect(undo).toHaveCount(0);

  await card.getByRole('button', { name: 'Synonym' }).click();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toHaveText('An answer needs a letter or a digit.');
  await page.keyboard.type('<b>moggy\n');
  await card.getByRole('button', { name: '“<b>moggy” accepted Undo' }).click();
  await expect(card.getByRole('button', { name: 'Accept “<b>moggy”' })).toBeVisible();
});

test('the set-up lists every deck with an icon, and keeps Start in view @long', async ({ page, solo }) => {
  await solo.openSetup({ deck: 'ideas' });
  const picker = page.getByRole('group', { name: 'One deck' });
  await expect(picker.getByRole('radio')).toHaveCount(BUILT_IN_DECKS.length);
  const icons = await picker.locator('img').evaluateAll((all) => all.map((img) => img.getAttribute('src')));
  expect(icons.filter((src) => !src?.includes('/books-'))).toHaveLength(BUILT_IN_DECKS.length);
  await expect(picker.getByText('Ideas and reasons')).toBeInViewport();
  await expect(solo.startButton).toBeInViewport({ ratio: 1 });

  await picker.getByRole('searchbox').fill('legumes');
  await page.keyboard.press('Enter');
  await expect(picker.getByRole('radio', { name: 'Fruit and vegetables' })).toBeChecked();
  await expect(page).toHaveURL(/deck=fruit-vegetables/);
});
