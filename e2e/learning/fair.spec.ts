import { PLACEMENT } from '../../src/rules/learning/placement/tuning.ts';
import { BUILT_IN_DECKS } from '../../src/content/words/index.ts';
import { expectAccessible } from '../support/axe.ts';
import { typeKorean } from '../support/keys.ts';
import { expect, test } from '../support/test.ts';
import { changePlans } from '../support/tickets.ts';

const WORDS = BUILT_IN_DECKS.flatMap(({ words }) => words);

test('the vocabulary test moves Review on, and a deck can be skipped and brought back @long', async ({
  page,
}) => {
  await page.goto('/review');
  await page.getByRole('button', { name: 'I know “First words”' }).click();
  await expect(page.getByText('words are taken as known')).toBeVisible();
  await page.getByRole('button', { name: 'Make them new again' }).click();
  await expect(page.getByText('starting with “First words”')).toBeVisible();

  await page.getByRole('link', { name: 'Test my vocabulary' }).click();
  await expect(page.getByRole('heading', { name: 'How many words do you know?' })).toBeVisible();
  await page.getByTestId('start').click();
  for (let number = 1; number <= PLACEMENT.questions; number++) {
    await expect(page.getByText(`Question ${number} of`)).toBeVisible();
    if (number === 1) await expectAccessible(page, 'Vocabulary test');
    const korean = await page.getByRole('heading', { level: 1 }).textContent();
    const known = WORDS.slice(0, 1000).filter(({ ko }) => ko === korean);
    const labels = await page.getByTestId('choices').getByRole('button').allTextContents();
    const choice = labels.findIndex((label) => known.some(({ en }) => label.slice(1) === en[0]));
    await page.keyboard.press(`Digit${choice < 0 ? labels.length : choice + 1}`);
  }
  await expect(page.getByRole('heading', { name: 'You know about' })).toBeVisible();
  await page.getByRole('link', { name: 'Go to Review' }).click();
  await expect(page.getByText('new words left today')).not.toContainText('First words');
});

test('a synonym gets a remark and a nudge, and a slip its right spelling', async ({ page, solo, clock }) => {
  const items = {
    interpreter: { prompt: 'together', answers: ['함께'], synonyms: ['같이'] },
    translator: { prompt: '함께', answers: ['together'], forgives: { answers: 1, except: [] } },
  };
  await changePlans(page, (plan) => ({
    ...plan,
    items: [
      {
        unit: 'word',
        wordId: null,
        meaning: 'together',
        after: 0,
        ...items[plan.mode as keyof typeof items],
      },
    ],
  }));
  await page.goto('/play?mode=interpreter&deck=food&kind=practice');
  await solo.startButton.click();
  const block = await solo.nextBlock();
  await clock.advance(1500);
  await typeKorean(page, '같이');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Right, but another word is wanted')).toBeVisible();
  await expect(block).toContainText('ㅎ _');

  await page.goto('/play?mode=translator&deck=food&kind=practice');
  await solo.startButton.click();
  await solo.nextBlock();
  await page.keyboard.type('togehter\n');
  await expect(page.getByText('It is spelt “together”')).toBeVisible();
});
