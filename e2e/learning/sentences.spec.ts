import { GAP } from '../../src/rules/modes/mode-rules.ts';
import { gappedExampleOf, splitAtGap } from '../../src/rules/words/examples.ts';
import { expectAccessible } from '../support/axe.ts';
import { typeKorean } from '../support/keys.ts';
import { expect, test } from '../support/test.ts';
import { giveVoice } from '../support/voices.ts';

test('a gap takes the form that fits, and a wrong form is explained', async ({ page, solo }) => {
  const said = await giveVoice(page);
  const scripts: string[] = [];
  page.on('request', (request) => scripts.push(request.url()));
  const hasAnalyser = (): boolean => scripts.some((url) => url.includes('/form-notes-'));
  await solo.start({ mode: 'sentence', kind: 'practice', deck: 'verbs-first', lang: 'en' });
  const block = await solo.nextBlock();
  const word = await solo.wordOf(block);
  const example = gappedExampleOf(word)!;
  const { before, after } = splitAtGap(example);
  await expect(block).toHaveAttribute('data-prompt', `${before}${GAP}${after}\n${example.en}`);
  await expect(block).toHaveText(`${before}${GAP}${after} ${example.en}`);
  expect(hasAnalyser()).toBe(false);

  await typeKorean(page, word.korean);
  await page.keyboard.press('Enter');
  const explanation = `Right word, wrong form: ${word.korean} (dictionary form). Wanted:`;
  await expect(page.getByRole('status').filter({ hasText: explanation })).toBeVisible();
  expect(hasAnalyser()).toBe(true);
  await expectAccessible(page, 'a sentence');
  expect(said).not.toContain(`Local: ${example.korean}`);
  await solo.clearBlock();

  await solo.quit();
  const card = solo.results.getByRole('listitem').filter({ hasText: explanation });
  await expect(card.locator('mark')).toHaveText(splitAtGap(example).filling.split(' '));
  await expect(card.getByRole('button', { name: /^Accept/ })).toHaveCount(0);
  said.length = 0;
  await card.getByRole('button', { name: `Listen to ${example.korean}` }).click();
  await expect.poll(() => said).toContain(`Local: ${example.korean}`);
});
