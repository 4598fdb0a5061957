import type { Page } from '@playwright/test';
import { pressesFor } from '../../e2e/support/keys.ts';
import { changePlans, crowded } from '../../e2e/support/tickets.ts';

export interface Scene {
  readonly name: string;
  open(page: Page): Promise<void>;
  /** The keys of the next answer, and how many blocks are falling. */
  look(page: Page): Promise<{ presses: string[]; blocks: number }>;
}

const CROWD = 15;
const CROWD_FALL_MS = 7000;

const MINIMAL_PAGE = `<!doctype html>
  <div style="width: 80px; height: 40px; background: navy; will-change: transform"></div>
  <input style="position: fixed; bottom: 20px; font-size: 26px">
  <script>
    const box = document.querySelector('div');
    const input = document.querySelector('input');
    input.onkeydown = (event) => { if (event.key === 'Enter') input.value = ''; };
    requestAnimationFrame(function fall(now) {
      box.style.transform = 'translateY(' + (now / 20) % 600 + 'px)';
      requestAnimationFrame(fall);
    });
  </script>`;

/** In Practice, since a busy machine would lose a Classic run in the middle of a round. */
async function startRun(page: Page, deck: string): Promise<void> {
  await page.goto(`/play?mode=scribe&kind=practice&deck=${deck}`);
  await page.getByText('Typhoon', { exact: true }).click();
  await page.getByTestId('start').click();
  await page.getByTestId('block').first().waitFor();
}

async function lookAtField(page: Page): ReturnType<Scene['look']> {
  const prompts = await page.evaluate(() =>
    [...document.querySelectorAll<HTMLElement>('[data-testid="block"]')].map(({ dataset }) => dataset.prompt),
  );
  if (prompts.length === 0 && (await page.getByTestId('results').isVisible()))
    throw new Error('The run ended before its round did.');
  // In a crowd, the oldest block may land before it is typed.
  const prompt = prompts[Math.floor(prompts.length / 3)];
  return { presses: prompt ? [...pressesFor(prompt), 'Enter'] : [], blocks: prompts.length };
}

export const MINIMAL: Scene = {
  name: 'minimal animated page',
  async open(page) {
    await page.setContent(MINIMAL_PAGE);
    await page.locator('input').click();
  },
  look: async () => ({ presses: [...pressesFor('한글'), 'Enter'], blocks: 1 }),
};

export const ORDINARY: Scene = {
  name: 'ordinary run',
  open: (page) => startRun(page, 'words'),
  look: lookAtField,
};

/** Syllables are narrow enough for 15 to fit, and short enough for two bursts of particles a second. */
export const CROWDED: Scene = {
  name: `${CROWD} blocks and particles`,
  async open(page) {
    await changePlans(page, (plan) => crowded(plan, CROWD, CROWD_FALL_MS));
    await startRun(page, 'syllables');
    await page
      .getByTestId('block')
      .nth(CROWD - 1)
      .waitFor();
  },
  look: lookAtField,
};
