// What outside programs rely on in the page.
import type { Page } from '@playwright/test';
import { modesFor } from '../src/rules/modes/modes.ts';
import { VOICE_LISTS } from '../src/rules/testing/voice-lists.ts';
import { wordsOf } from './support/api.ts';
import { expect, test } from './support/test.ts';
import { stubVoices } from './support/voices.ts';

/** Clicks `start` for as long as there is one. A locator that finds two fails the click. */
async function clickThrough(page: Page, path: string): Promise<void> {
  await page.goto(path);
  await expect(async () => {
    const start = page.getByTestId('start');
    expect(await page.evaluate(() => 'sawTwoStarts' in window)).toBe(false);
    if (await start.isVisible()) await start.click({ timeout: 2000 });
    expect(await page.getByTestId('ground').count()).toBe(1);
  }).toPass({ intervals: [50], timeout: 30_000 });
  await expect(page.getByTestId('typing-field')).toBeFocused();
}

function watchStarts(page: Page): Promise<unknown> {
  return page.addInitScript(() => {
    new MutationObserver(() => {
      if (document.querySelectorAll('[data-testid=start]').length > 1)
        Object.assign(window, { sawTwoStarts: true });
    }).observe(document, { subtree: true, childList: true, attributes: true });
  });
}

const PATHS = [
  ...modesFor('solo').map((mode) => `/play?mode=${mode}&deck=food`),
  '/review',
  '/lessons/first-word',
];

for (const path of PATHS) {
  test(`the one start button leads from ${path} to play${path.includes('dictation') ? '' : ' @long'}`, async ({
    page,
    clock,
  }) => {
    const said = await stubVoices(page, VOICE_LISTS.chromeOnWindows);
    await watchStarts(page);
    await clickThrough(page, path);
    expect(said[0]).toMatch(/Heami.*안녕하세요/);
    expect(said.filter((line) => !line.includes('Heami'))).toEqual([]);

    const block = page.getByTestId('block').first();
    await clock.advanceUntil(block);
    await expect(block).toHaveAttribute('data-match', 'none');
    await expect(page.getByTestId('ground')).toHaveAttribute('data-height', '0');
    await expect(page.getByTestId('score')).toHaveText('0');
    if (path.startsWith('/play'))
      expect((await wordsOf(page, 'food')).map(({ id }) => id)).toContain(
        await block.getAttribute('data-word-id'),
      );
  });
}

test('a phone’s top bar links to Review from every page @long', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 600 });
  for (const path of [
    '/',
    '/play',
    '/duel',
    '/hero',
    '/zoo',
    '/decks',
    '/class',
    '/join',
    '/lessons/first-word',
  ]) {
    await page.goto(path);
    await expect(page.getByRole('banner').getByRole('link', { name: 'Review' }), path).toBeInViewport({
      ratio: 1,
    });
  }
});
