import { wordsOf } from '../support/api.ts';
import { typeKorean } from '../support/keys.ts';
import { expect, test } from '../support/test.ts';
import { changePlans } from '../support/tickets.ts';

test('study cards show new words, and leave out one that has been recalled', async ({ page, solo }) => {
  await solo.openSetup({ mode: 'translator' });
  await solo.startButton.click();
  const cards = page.getByRole('main').locator('li:not(li li)');
  await expect(cards).toHaveCount(8);
  const words = await wordsOf(page, 'food');
  const cardsOf = (shown: typeof words) =>
    shown
      .slice(0, 8)
      .map((word) => new RegExp(`^${word.korean}.*${word.meanings.en[0]!.replace(/[()]/g, '.')} noun`));
  await expect(cards).toHaveText(cardsOf(words));

  await page.keyboard.press('Enter');
  const recalled = await solo.clearBlock();
  await solo.quit();
  await expect(solo.results).toContainText('+7 XP');
  await page.getByRole('button', { name: 'Play again' }).click();
  await expect(cards).toHaveText(cardsOf(words.filter(({ id }) => id !== recalled.id)));
});

test('Scribe shows the meaning of a word as it clears', async ({ page, solo }) => {
  await solo.start();
  const { meanings } = await solo.clearBlock();
  await expect(page.getByText(`+100${meanings.en[0]}`)).toBeAttached();
});

test('Practice cannot be lost: a block that lands shows its answer and comes back', async ({
  page,
  solo,
  clock,
}) => {
  await solo.start({ mode: 'interpreter', kind: 'practice' });
  const first = await solo.nextBlock();
  const { id, korean } = await solo.wordOf(first);
  await clock.advanceUntil(page.getByText(korean, { exact: true }), 2000);
  await expect(first).toHaveCount(0);
  await clock.advanceUntil(page.locator(`[data-word-id="${id}"]`), 2000);

  await clock.advance(5 * 60_000);
  await expect(page.getByText('24 blocks left')).toBeVisible();
  await solo.quit();
  await expect(solo.results.getByRole('listitem').first()).toContainText(korean);
});

test('Practice ends when its blocks are cleared', async ({ page, solo, clock }) => {
  await solo.openSetup({ kind: 'practice', deck: 'jamo' });
  await solo.startButton.click();
  for (let left = 24; left > 0; left--) {
    await clock.advanceUntil(solo.blocks);
    await typeKorean(page, (await solo.blocks.first().getAttribute('data-prompt'))!);
    await page.keyboard.press('Enter');
  }
  await clock.advanceUntil(solo.results);
  await expect(solo.results).toContainText('All clear!');
  await expect(solo.results).toContainText('+15 mana');
});

test('a hint reveals the answer bit by bit, and forfeits the points', async ({ page, solo }) => {
  await changePlans(page, (plan) => ({
    ...plan,
    items: plan.items.filter(({ prompt }) => prompt === 'milk'),
  }));
  await solo.start({ mode: 'interpreter' });
  const block = await solo.nextBlock();
  const litKey = page.locator('button[data-lit="true"]');
  await expect(block).toHaveText('milk');
  await expect(litKey).toHaveCount(0);

  await page.keyboard.press('Tab');
  await expect(block).toHaveText('milk우 _');
  await expect(litKey).toHaveAccessibleName('ㅇ');
  await page.getByRole('button', { name: 'Hint' }).click();
  await expect(block).toHaveText('milk우유');

  await solo.clearBlock();
  await expect(solo.score).toHaveText('0');
});

test('the guide lights each key and its finger, until it is turned off', async ({ page, solo }) => {
  await changePlans(page, (plan) => ({ ...plan, items: plan.items.filter(({ prompt }) => prompt === '빵') }));
  await solo.start();
  const litKeys = page.locator('button[data-lit="true"]');
  const expectLit = (...labels: string[]) =>
    expect.poll(() => litKeys.evaluateAll((keys) => keys.map((key) => key.ariaLabel))).toEqual(labels);
  const fingers = page.getByText(/^(Left|Right) .* finger$/);

  await expectLit('ㅂ', 'Shift');
  await expect(fingers).toHaveText(['Left little finger', 'Right little finger']);
  await typeKorean(page, 'ㅃ');
  await expectLit('ㅏ');
  await expect(fingers).toHaveText(['Right middle finger']);
  await typeKorean(page, 'ㅓ');
  await expectLit('Backspace');
  await page.keyboard.press('Backspace');
  await typeKorean(page, 'ㅏㅇ');
  await expectLit('Enter');

  await page.getByRole('button', { name: 'Light the next key' }).click();
  await expectLit();
  await expect(solo.field).toBeFocused();
});
