// Plays the built game through ibus-hangul, with real X key events:
//   e2e/ime/real-ime.sh npx tsx e2e/ime/real-ime.ts [PART OF A CHECK'S NAME]
import { chromium, expect as baseExpect, type Locator, type Page } from '@playwright/test';
import { launchOptions } from '../support/chromium.ts';
import { attackTwice } from './attack.ts';
import { KEY, koreanKeys, type Layout, letterKey, press, run, startGame } from './desktop.ts';

const expect = baseExpect.configure({ timeout: 10_000 });

interface Game {
  readonly page: Page;
  readonly field: Locator;
  readonly score: Locator;
  block(prompt: string): Locator;
  /** Whether the last key of a word left its syllable open in the input method. */
  isComposing(): Promise<boolean>;
}

interface Check {
  readonly name: string;
  /** Each block's prompt, then its answer where that differs. */
  readonly blocks: readonly (readonly [string, string?])[];
  readonly mode?: 'translator';
  readonly layout?: Layout;
  play(game: Game): Promise<void>;
}

/** Chromium tells the input method of a change of focus some frames later, and resets it then. */
async function settle(page: Page): Promise<void> {
  await page.evaluate('new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))');
  await page.waitForTimeout(300);
}

async function expectFocus({ page, field }: Pick<Game, 'page' | 'field'>): Promise<void> {
  await expect(field).toBeFocused();
  await settle(page);
}

async function expectCleared({ field, score }: Game, points: number): Promise<void> {
  await expect(score).toHaveText(String(points));
  await expect(field).toHaveValue('');
}

/** Ends the run, whose end screen must count no wrong key. */
async function expectFlawless({ page }: Game): Promise<void> {
  await press(KEY.f2);
  await page.getByRole('button', { name: 'End the run' }).click();
  await expect(page.getByTestId('results')).toContainText(/100\s?%/);
}

const CHECKS: readonly Check[] = [
  {
    name: 'a word and Enter',
    blocks: [['안녕하세요']],
    async play(game) {
      await press(...koreanKeys('안녕하세요'), KEY.enter);
      await expectCleared(game, 100);
      await expectFlawless(game);
    },
  },
  {
    name: 'a word and Space',
    blocks: [['토끼']],
    async play(game) {
      await press(...koreanKeys('토끼'), KEY.space);
      await expectCleared(game, 100);
    },
  },
  {
    name: 'words in a row, one with a space inside',
    blocks: [['가'], ['나무'], ['잘 자요']],
    async play(game) {
      await press(...koreanKeys('가'), KEY.enter, ...koreanKeys('나무 잘 자요 '));
      await expectCleared(game, 300);
      await expectFlawless(game);
    },
  },
  {
    name: 'a word still composing highlights its block',
    blocks: [['안녕']],
    async play(game) {
      await press(...koreanKeys('안ㄴ'));
      await expect(game.block('안녕')).toHaveAttribute('data-match', 'partial');
      await press(...koreanKeys('ㅕㅇ'));
      await expect(game.block('안녕')).toHaveAttribute('data-match', 'full');
      expect(await game.isComposing()).toBe(true);
    },
  },
  {
    name: 'Backspace',
    blocks: [['다리']],
    async play(game) {
      await press(...koreanKeys('닭'), KEY.backspace);
      await expect(game.field).toHaveValue('달');
      await press(KEY.backspace, KEY.backspace, KEY.backspace);
      await expect(game.block('다리')).toHaveAttribute('data-match', 'none');
      await press(...koreanKeys('다리'), KEY.enter);
      await expectCleared(game, 100);
    },
  },
  {
    name: 'Tab in mid-syllable gives one hint',
    blocks: [['나무']],
    async play(game) {
      await press(...koreanKeys('나'), KEY.tab);
      await expect(game.block('나무')).toHaveText('나무ㄴ _ _ _');
      await expectFocus(game);
      await press(...koreanKeys('무'));
      await expect(game.field).toHaveValue('나무');
      await press(KEY.enter);
      await expect(game.page.locator('[data-block="0"]')).toHaveCount(0);
      await expectCleared(game, 0);
    },
  },
  {
    name: 'F2 in mid-syllable pauses and resumes',
    blocks: [['나무']],
    async play(game) {
      await press(...koreanKeys('나'), KEY.f2);
      await expect(game.page.getByRole('dialog')).toBeVisible();
      await press(KEY.f2);
      await expectFocus(game);
      await press(...koreanKeys('무'));
      await expect(game.field).toHaveValue('나무');
      expect(await game.isComposing()).toBe(true);
      await press(KEY.enter);
      await expectCleared(game, 100);
    },
  },
  {
    name: 'a word typed while the field has lost the focus',
    blocks: [['나무']],
    async play(game) {
      await game.field.blur();
      await settle(game.page);
      await press(...koreanKeys('ㄴ'));
      await expectFocus(game);
      await press(...koreanKeys('ㅏ무'), KEY.enter);
      await expectCleared(game, 100);
    },
  },
  {
    name: 'AZERTY',
    blocks: [['주스'], ['뱀']],
    layout: 'fr',
    async play(game) {
      await press(...koreanKeys('주스 뱀'));
      await expect(game.field).toHaveValue('뱀');
      expect(await game.isComposing()).toBe(true);
      await press(KEY.enter);
      await expectCleared(game, 200);
    },
  },
  {
    name: 'Caps Lock',
    blocks: [['고기']],
    async play(game) {
      await press(KEY.capsLock, ...koreanKeys('고기'), KEY.enter, KEY.capsLock);
      await expectCleared(game, 100);
    },
  },
  // Escape switches ibus to Latin, so the checks that press it come last.
  {
    name: 'Escape pauses, and the built-in keyboard takes over on AZERTY with Caps Lock',
    blocks: [['나비꿈']],
    layout: 'fr',
    async play(game) {
      await press(...koreanKeys('나'), KEY.escape);
      await expect(game.page.getByRole('dialog')).toBeVisible();
      await press(KEY.escape);
      await expectFocus(game);
      await press(KEY.capsLock, ...koreanKeys('비꿈'), KEY.capsLock);
      await expect(game.field).toHaveValue('나비꿈');
      expect(await game.isComposing()).toBe(false);
      await press(KEY.enter);
      await expectCleared(game, 100);
    },
  },
  {
    name: 'a dead key in Translator',
    blocks: [['숲', 'forêt']],
    mode: 'translator',
    layout: 'fr',
    async play(game) {
      const letters = (text: string): number[] => [...text].map((letter) => letterKey(letter, 'fr'));
      await press(KEY.escape);
      await expect(game.page.getByRole('dialog')).toBeVisible();
      await press(KEY.f2);
      await expectFocus(game);
      await press(...letters('for'), KEY.circumflex, ...letters('et'));
      await expect(game.field).toHaveValue('forêt');
      await press(KEY.enter);
      await expectCleared(game, 100);
      await expectFlawless(game);
    },
  },
];

/** Starts a Practice run, with the check's words in place of those that the server drew. */
async function openRun(page: Page, url: string, { blocks, mode, layout = 'us' }: Check): Promise<Game> {
  await page.route('**/api/app/runs', async (route) => {
    const ticket = (await (await route.fetch()).json()) as { plan: { tuning: object } };
    const items = blocks.map(([prompt, answer = prompt]) => {
      return { unit: 'word', wordId: null, prompt, answers: [answer], meaning: null, after: 0 };
    });
    // Each word falls once, at once and slowly; one more block keeps the run open.
    items.push({
      unit: 'word',
      wordId: null,
      prompt: '흙',
      answers: ['흙'],
      meaning: null,
      after: items.length,
    });
    const tuning = {
      ...ticket.plan.tuning,
      fallBaseMs: 90_000,
      busyBlocks: 9,
      refillMs: 300,
      practiceBlocks: items.length,
    };
    await route.fulfill({
      json: { ...ticket, studyWordIds: [], plan: { ...ticket.plan, seed: 1, items, tuning } },
    });
  });
  await page.addInitScript(`
    addEventListener('compositionstart', () => (window.composing = true));
    addEventListener('compositionend', () => (window.composing = false));
  `);
  await page.goto(`${url}/play?mode=${mode ?? 'scribe'}&kind=practice`);
  await run('setxkbmap', [layout]);
  await page.getByTestId('start').click();
  await expect(page.getByTestId('block').nth(blocks.length - 1)).toBeAttached({ timeout: 30_000 });
  const field = page.getByTestId('typing-field');
  await expectFocus({ page, field });
  return {
    page,
    field,
    score: page.getByTestId('score'),
    block: (prompt) => page.locator(`[data-prompt="${prompt}"]`),
    isComposing: () => page.evaluate('window.composing === true'),
  };
}

if (!process.env.IME_RUN_DIR) throw new Error('Run this under e2e/ime/real-ime.sh, on its private display.');
const { url, stop } = await startGame();
try {
  const options = launchOptions();
  const args = [...(options.args ?? []), '--ozone-platform=x11', '--gtk-version=3'];
  const browser = await chromium.launch({ ...options, args, headless: false });
  const context = await browser.newContext({ locale: 'en-GB', viewport: null, reducedMotion: 'reduce' });
  const checks = [
    { name: 'attacks closed in mid-syllable, by > and by Tab', run: (page: Page) => attackTwice(page, url) },
    ...CHECKS.map((check) => ({
      name: check.name,
      run: async (page: Page) => check.play(await openRun(page, url, check)),
    })),
  ];
  for (const check of checks.filter(({ name }) => name.includes(process.argv[2] ?? ''))) {
    const page = await context.newPage();
    try {
      await check.run(page);
      console.log(`ok      ${check.name}`);
    } catch (error) {
      console.log(`FAILED  ${check.name}\n${String(error)}`);
      process.exitCode = 1;
    }
    await page.close();
  }
  await browser.close();
} finally {
  await stop();
}
