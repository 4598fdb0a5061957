import { VOICE_LISTS } from '../../src/rules/testing/voice-lists.ts';
import { cardOf } from '../learning/review-player.ts';
import { wordsOf } from '../support/api.ts';
import { serveApp } from '../support/app.ts';
import { expectAccessible } from '../support/axe.ts';
import { Solo } from '../support/solo.ts';
import { expect, test } from '../support/test.ts';
import { stubVoices } from '../support/voices.ts';

declare function reportClip(delayMs: number): void;

test('a checked voice says cards and cleared words, and another can be tried', async ({ page, solo }) => {
  const said = await stubVoices(page, VOICE_LISTS.edge);
  const last = () => said.at(-1)?.replace(/Microsoft (\w+).*:/, '$1:');
  await solo.openSetup({ mode: 'translator', deck: 'verbs-first' });
  await page.getByRole('button', { name: 'Agree and play a word' }).click();
  await expect.poll(last).toBe('SunHi: 안녕하세요');
  await expectAccessible(page, 'the voice check');
  await page.getByRole('button', { name: 'Yes, I heard it' }).click();

  await solo.startButton.click();
  const card = cardOf(page, '먹다');
  await expect(card).toHaveText(
    '먹다pronounced [먹따]polite먹어요pronounced [머거요]to eat verb친구하고 비빔밥을 먹어요. I’m eating bibimbap with a friend.',
  );
  await card.getByRole('button', { name: 'Listen to 먹어요', exact: true }).click();
  await expect.poll(last).toBe('SunHi: 머거요');

  await solo.startButton.click();
  const word = await solo.clearBlock();
  await expect.poll(last).toBe(`SunHi: ${word.pronunciation ?? word.korean}`);

  await page.goto('/settings');
  await page.getByText('Microsoft Heami').click();
  await expect.poll(last).toBe('Heami: 안녕하세요');
});

test('with no voice, a world’s clips say words, until one is flagged @long', async ({
  openBrowser,
  clock,
}) => {
  const app = await serveApp(clock.now, clock.wakeAt);
  try {
    const page = await openBrowser({ baseURL: app.origin });
    const delays: number[] = [];
    await page.exposeFunction('reportClip', (delayMs: number) => delays.push(delayMs));
    await page.addInitScript(() => {
      // The page's clock is stopped, but a new file still bears the real time.
      const now = () => new File([], '').lastModified;
      let askedAt = 0;
      for (const type of ['keydown', 'click']) addEventListener(type, () => (askedAt = now()), true);
      const { start } = AudioBufferSourceNode.prototype;
      AudioBufferSourceNode.prototype.start = function (this: AudioBufferSourceNode, ...times) {
        // Only speech sets `onended` and skips into its sound.
        if (this.onended && times.length === 2) reportClip(now() - askedAt);
        start.apply(this, times);
      };
    });
    const solo = new Solo(page, clock);
    await solo.openSetup();
    await solo.startButton.waitFor();
    await expect(page.getByText('Food and drink')).toBeVisible();
    await app.giveVoice((await wordsOf(page, 'food')).map(({ korean }) => korean));

    const fetched = page.waitForResponse('**/speech/clips/*');
    await solo.start();
    await fetched;
    const { korean } = await solo.clearBlock();
    await expect.poll(() => delays).toHaveLength(1);

    await solo.quit();
    await page.getByRole('button', { name: /you got right/ }).click();
    const card = cardOf(page, korean);
    await card.getByRole('button', { name: `Listen to ${korean}` }).click();
    await expect.poll(() => delays).toHaveLength(2);
    await card.getByRole('button', { name: 'Say it slowly' }).click();
    await expect.poll(() => delays).toHaveLength(3);
    test.info().annotations.push({ type: 'ms to a clip', description: delays.join(', ') });

    await card.getByRole('button', { name: 'This recording sounds wrong' }).click();
    await expect(page.getByText('The recording is flagged')).toBeVisible();
    await expect(card.getByRole('button', { name: `Listen to ${korean}` })).toHaveCount(0);
    await page.close();
  } finally {
    await app.close();
  }
});

test('with neither, cards say once how to get a voice, and the run goes on', async ({
  page,
  solo,
  clock,
}) => {
  await stubVoices(page, VOICE_LISTS.firefoxOnLinux);
  await solo.openSetup({ mode: 'translator' });
  await solo.startButton.click();
  const cards = page.getByRole('heading', { name: '8 new words' });
  await expect(cards).toBeVisible();
  await clock.advance(5000);
  await expect(page.getByText('no Korean voice')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Listen' })).toHaveCount(0);

  await page.getByRole('button', { name: 'Back' }).click();
  await solo.startButton.click();
  await expect(cards).toBeVisible();
  await expect(page.getByText('no Korean voice')).toHaveCount(0);

  await solo.startButton.click();
  await solo.clearBlock();
  await expect(solo.score).not.toHaveText('0');
});
