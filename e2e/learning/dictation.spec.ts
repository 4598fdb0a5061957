import { HOUR_MS } from '../../src/rules/time.ts';
import { expectAccessible } from '../support/axe.ts';
import { typeKorean } from '../support/keys.ts';
import { expect, test } from '../support/test.ts';
import { giveVoice } from '../support/voices.ts';
import { learnTwoWords, recall } from './review-player.ts';

test('a dictation is heard, replayed and explained @long', async ({ page, solo, clock }) => {
  const said = await giveVoice(page);
  await solo.start({ mode: 'dictation', kind: 'practice', deck: 'greetings', lang: 'fr' });
  await clock.advanceUntil(solo.blocks.nth(1));
  await expect(solo.blocks).toHaveText(['', '']);
  await expect(solo.blocks.first()).toHaveAttribute('data-state', 'sounding');
  await expect(solo.blocks.last()).toHaveAttribute('data-state', 'waiting');
  const lineOf = async (index: number): Promise<string> => {
    const { korean, pronunciation } = await solo.wordOf(solo.blocks.nth(index));
    return `Local: ${pronunciation ?? korean}`;
  };
  const [first, second] = [await lineOf(0), await lineOf(1)];
  await expect.poll(() => said.at(-1)).toBe(first);
  said.length = 0;
  await page.keyboard.press('ArrowUp');
  await expect.poll(() => said).toEqual([first]);
  await solo.blocks.last().getByRole('button').click();
  await expect.poll(() => said).toEqual([first, second]);
  await expectAccessible(page, 'a dictation');

  // Play on until a word that is not said as it is spelt.
  let word = await solo.wordOf(await solo.nextBlock());
  while (word.pronunciation === null) {
    await solo.clearBlock();
    word = await solo.wordOf(await solo.nextBlock());
  }
  await typeKorean(page, word.pronunciation);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('status').filter({ hasText: 'sonne juste' })).toContainText(
    word.meanings.fr[0]!,
  );
  await solo.clearBlock();
  await solo.quit();
  await expect(solo.results).toContainText('sonne juste, mais le mot s’écrit autrement.');
});

test('Review asks learned words by ear, and only where there is sound @long', async ({
  page,
  solo,
  clock,
}) => {
  await solo.openSetup({ mode: 'dictation' });
  await expect(page.getByText('This mode needs a Korean voice')).toBeVisible();
  await expect(solo.startButton).toBeDisabled();
  await learnTwoWords(page, clock);
  await page.goto('/review');
  await expect(page.getByRole('heading', { name: 'Nothing is due' })).toBeVisible();
  await expect(page.getByText('Listening')).toHaveCount(0);

  const said = await giveVoice(page);
  await page.reload();
  await expect(page.getByRole('heading', { name: '2 reviews are waiting' })).toBeVisible();
  await expect(page.getByRole('link', { name: /^Review\s*2 reviews due/ }).first()).toBeVisible();
  await page.getByRole('button', { name: 'I can’t listen now' }).click();
  await expect(page.getByRole('heading', { name: 'Nothing is due' })).toBeVisible();
  await clock.advance(HOUR_MS);
  await page.reload();
  await page.getByRole('button', { name: 'Review: Dictation' }).click();
  await solo.nextBlock();
  await expect.poll(() => said.length).toBe(1);
  // The voice breaks down once the first word is out.
  await page.evaluate(() => {
    speechSynthesis.speak = (utterance) => void utterance.dispatchEvent(new Event('error'));
  });
  await recall(page, solo, clock);
  await solo.nextBlock();
  await expect(page.getByText('This word could not be said')).toBeVisible();
  await recall(page, solo, clock);
  await clock.advanceUntil(solo.results);
  await expect(solo.results).toContainText('Remembered1 of 1');
  await expect(solo.results).toContainText('Not graded: no sound');
  await expect(page.getByRole('button', { name: 'Done for today' })).toBeVisible();
});
