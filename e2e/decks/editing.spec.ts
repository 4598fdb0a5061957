import type { Page } from '@playwright/test';
import { expectAccessible } from '../support/axe.ts';
import { typeKorean } from '../support/keys.ts';
import { expect, test } from '../support/test.ts';
import { button, createDeck, wordRows } from './library.ts';

async function addWord(page: Page, korean: string, english: string): Promise<void> {
  await typeKorean(page, korean);
  await page.keyboard.press('Tab');
  await page.keyboard.insertText(english);
  await page.keyboard.press('Enter');
  await expect(page.getByText(`${korean} is added`)).toBeVisible();
}

test('words are written with the built-in keyboard, and each change can be undone @long', async ({
  page,
}) => {
  await createDeck(page, 'Week 1');
  await addWord(page, '학교', 'school ; a <b>place</b>');
  await button(page, 'ㅁ').click();
  await typeKorean(page, 'ㅜㄹ');
  await expect(page.getByRole('group', { name: 'Dictionary' })).toContainText('water');
  await expectAccessible(page, 'the editor');
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('French', { exact: true })).toHaveValue('eau');
  await page.keyboard.press('Enter');
  await expect(wordRows(page)).toHaveText([/학교.*school ; a <b>place<\/b>/, /물.*water/]);
  await typeKorean(page, '물');
  await expect(page.getByText('Already in this deck: 물 = water')).toBeVisible();
  await button(page, 'Done').click();

  await button(page, 'Edit 학교').click();
  await page.keyboard.press('Home');
  await typeKorean(page, '대');
  await page.keyboard.press('Enter');
  await button(page, 'Remove 물').click();
  await expect(wordRows(page)).toHaveText([/^대학교/]);
  await button(page, 'Rename').click();
  await page.keyboard.insertText('Week 2');
  await page.keyboard.press('Enter');
  await button(page, 'Delete').click();
  await expect(page.getByText('None yet.')).toBeVisible();

  await button(page, 'Undo').click();
  await page.getByRole('link', { name: /^Week 2/ }).click();
  for (const step of ['Renamed to', '물 is removed', '대학교 takes the place of 학교']) {
    await expect(page.getByText(step)).toBeVisible();
    await button(page, 'Undo').click();
  }
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Week 1');
  await expect(wordRows(page)).toHaveText([/^학교/, /^물/]);
});

test('a second player follows a shared deck, and cannot change it @long', async ({ page, openBrowser }) => {
  await createDeck(page, 'Our class');
  await addWord(page, '친구', 'friend');
  await button(page, 'Share').click();
  await button(page, 'Make a link and a code').click();
  const link = await page.getByLabel('Link').inputValue();

  const pupil = await openBrowser({ locale: 'en' });
  await pupil.goto(link);
  await expect(pupil.getByText('friend')).toBeVisible();
  await button(pupil, 'Follow this deck').click();
  await expect(wordRows(pupil)).toHaveText([/친구.*friend/]);
  await expect(button(pupil, /^(Add a word|Edit|Remove|Rename)/)).toHaveCount(0);
  const download = pupil.waitForEvent('download');
  await pupil.getByRole('link', { name: 'Export as CSV' }).click();
  expect((await download).suggestedFilename()).toBe('Our-class.csv');

  await button(page, 'Stop sharing').click();
  await expect(button(page, 'Make a link and a code')).toBeVisible();
  await pupil.goto(link);
  await expect(pupil.getByRole('alert')).toContainText('No shared deck has this code');
});
