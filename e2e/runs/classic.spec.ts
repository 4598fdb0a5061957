import { MODES, rulesOf } from '../../src/rules/modes/modes.ts';
import { characterOf } from '../support/api.ts';
import { typeKorean } from '../support/keys.ts';
import { DESKTOP, expect, PHONE, test } from '../support/test.ts';

const WORDING = {
  en: { newBest: 'New best!', missed: 'Missed words' },
  fr: { newBest: 'Nouveau record', missed: 'Mots à revoir' },
};

for (const [name, device, input] of [
  ['a desktop', DESKTOP, 'keys'],
  ['a phone', PHONE, 'touch'],
] as const) {
  test.describe(`on ${name}`, () => {
    test.use(device);

    for (const mode of MODES.filter((mode) => rulesOf(mode).prompt === 'text')) {
      for (const lang of ['en', 'fr'] as const) {
        const tag = (lang === 'en') === (device === DESKTOP) ? '' : ' @long';
        test(`${mode} in ${lang} is played to its end screen${tag}`, async ({ page, solo }) => {
          await solo.start({ mode, lang });
          await solo.clearBlock(input);
          await solo.clearBlock(input);
          await expect(solo.score).toHaveText('200');

          const block = await solo.nextBlock();
          const { korean, meanings } = await solo.wordOf(block);
          const meaning = meanings[lang][0]!;
          await expect(block).toHaveText(mode === 'interpreter' ? meaning : korean);
          await solo.lose();

          await expect(solo.results.getByRole('heading', { level: 1 })).toContainText(WORDING[lang].newBest);
          await expect(solo.score).toHaveText('200');
          // Two words at 2 XP and 1 mana, and the day's first clear at 5 and 10.
          await expect(solo.results).toContainText('+9 XP');
          await expect(solo.results).toContainText('+12 mana');
          expect(await characterOf(page)).toMatchObject({ xp: 9, mana: 12 });

          const missed = solo.results.locator('section', { hasText: WORDING[lang].missed });
          await expect(missed.getByRole('listitem').filter({ hasText: korean + meaning })).toBeVisible();
          const pageWidth = await page.evaluate(() => document.documentElement.scrollWidth);
          expect(pageWidth).toBe(device.viewport.width);
        });
      }
    }
  });
}

test.describe('with every animation', () => {
  test.use({ reducedMotion: 'no-preference' });

  test('quick clears raise the multiplier, and Enter plays again @long', async ({ page, solo }) => {
    await solo.start();
    for (let cleared = 0; cleared < 5; cleared++) await solo.clearBlock();
    await expect(page.getByText('×2')).toBeVisible();
    await expect(solo.score).toHaveText('600');
    await solo.lose();
    await expect(solo.results).toContainText('New best!');

    await page.keyboard.press('Enter');
    await solo.nextBlock();
    await expect(solo.score).toHaveText('0');
    await typeKorean(page, 'ㅒ');
    await solo.lose();
    await expect(solo.results).toContainText('Clear a block without a hint');
    await expect(solo.results.getByRole('definition')).toHaveText(['600', '0', '0%', '0']);
    await expect(solo.results.locator('section', { hasText: 'Weak keys' })).toContainText('1 miss');
  });
});
