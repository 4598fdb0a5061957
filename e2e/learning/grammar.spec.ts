import type { Page } from '@playwright/test';
import { GRAMMAR_COURSE } from '../../src/content/grammar/course.ts';
import { ROUNDS } from '../../src/rules/grammar/tuning.ts';
import { DAY_MS } from '../../src/rules/time.ts';
import { send } from '../support/api.ts';
import { expectAccessible } from '../support/axe.ts';
import { tapEnter, tapKorean, typeKorean } from '../support/keys.ts';
import { expect, PHONE, test } from '../support/test.ts';

const [FIRST] = GRAMMAR_COURSE;

/** The answer to the question on screen, found from its translation. */
async function wanted(page: Page): Promise<string> {
  await expect(page.getByTestId('typing-field')).toBeFocused();
  const translation = await page.getByTestId('translation').textContent();
  const parts = FIRST.sentences.find(({ en }) => en === translation)?.ko.split(/[[\]]/) ?? [];
  return (await page.getByTestId('prompt').count()) > 0 ? parts[1] : parts.join('');
}

async function answerRight(page: Page, questions: number): Promise<void> {
  for (let left = questions; left > 0; left--) {
    await typeKorean(page, await wanted(page));
    await page.keyboard.press('Enter');
    await expect(page.getByRole('heading', { name: /^Right!/ })).toBeVisible();
    await page.keyboard.press('Enter');
  }
}

test('a point is offered, practised, reviewed the next day, and held', async ({ page, clock }) => {
  await page.goto('/review');
  await expect(page.getByTestId('start')).toBeVisible();
  const wordIds = [...new Set(GRAMMAR_COURSE.slice(0, 2).flatMap((point) => point.wordIds))];
  await send(page, 'PUT', '/api/app/word-marks', { wordIds, mark: 'known' });
  await page.reload();
  await page.getByRole('link', { name: 'Learn this point' }).click();
  await page.getByRole('button', { name: 'Practise' }).click();

  const bare = await page
    .getByRole('list', { name: 'Build it from' })
    .getByRole('listitem')
    .last()
    .textContent();
  await typeKorean(page, bare ?? '');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Right word, wrong form.' })).toBeVisible();
  await expectAccessible(page, 'A wrong form');
  await page.keyboard.press('Enter');
  const { gaps, sentences } = ROUNDS.practice;
  await answerRight(page, gaps + sentences - 1);
  await expect(page.getByTestId('results')).toContainText('Next review: tomorrow');

  await clock.advance(DAY_MS);
  await page.goto('/review');
  await expect(page.getByRole('img', { name: '1 review due' }).first()).toBeVisible();
  await page.getByRole('link', { name: 'Review grammar' }).click();
  await answerRight(page, ROUNDS.review.questions);
  await expect(page.getByRole('heading', { name: 'Flawless!' })).toBeVisible();
  await page.goto('/progress');
  await expect(page.getByRole('meter', { name: 'Grammar' }).first()).toHaveAttribute('aria-valuenow', '1');
});

test.describe('on a phone', { tag: '@long' }, () => {
  test.use(PHONE);

  test('a typo is put back to be mended, and a reload goes on with the round', async ({ page }) => {
    await page.goto(`/grammar/points/${FIRST.id}/practice`);
    const answer = await wanted(page);
    await tapKorean(page, `ㅋ${answer}`);
    await tapEnter(page);
    await expect(page.getByText('Almost!')).toBeVisible();
    await expect(page.getByTestId('typing-field')).toHaveValue(`ㅋ${answer.replaceAll(' ', '')}`);
    await page.getByRole('button', { name: 'I don’t know' }).tap();
    await expect(page.getByRole('heading', { name: 'Here is the answer.' })).toBeVisible();
    await page.reload();
    await expect(page.getByRole('heading', { name: /^Question 2 of/ })).toBeAttached();
  });
});
