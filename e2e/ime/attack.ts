import { expect, type Page } from '@playwright/test';
import { BRACKETS, KEY, koreanKeys, press, run } from './desktop.ts';

/** Hits two of the beginner bot's white blocks, closing each attack while its last syllable is still open. */
export async function attackTwice(page: Page, url: string): Promise<void> {
  await page.goto(`${url}/duel`);
  await run('setxkbmap', ['us']);
  await page.getByTestId('duel-bot').click();
  const target = page.getByTestId('opponent-block').last();
  const theirGround = page.getByTestId('opponent-ground');
  for (const [open, close] of [BRACKETS, [KEY.tab, KEY.tab]]) {
    await expect(target).toHaveAttribute('data-state', 'vulnerable', { timeout: 30_000 });
    const height = (await theirGround.getAttribute('data-height')) ?? '';
    await press(open, ...koreanKeys((await target.getAttribute('data-prompt')) ?? ''), close);
    await expect(theirGround).not.toHaveAttribute('data-height', height);
    await expect(page.getByTestId('typing-field')).toHaveValue('');
  }
  await expect(page.getByTestId('ground')).toHaveAttribute('data-height', '0');
}
