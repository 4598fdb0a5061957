import { expect, type Locator, type Page } from '@playwright/test';
import type { TrackedWord } from '../../src/api/memory.ts';
import type { RunTicket } from '../../src/api/runs.ts';
import { playRun } from '../../src/rules/runs/typist/play-run.ts';
import { typistAt } from '../../src/rules/runs/typist/typist.ts';
import { DAY_MS, HOUR_MS } from '../../src/rules/time.ts';
import { getJson, send } from '../support/api.ts';
import type { SharedClock } from '../support/clock.ts';
import { typeKorean } from '../support/keys.ts';
import type { Solo } from '../support/solo.ts';

export function cardOf(within: Page | Locator, korean: string): Locator {
  // A card's examples are list items too.
  return within.locator('li:not(li li)').filter({ hasText: new RegExp(`^${korean}(?![가-힣])`) });
}

/** Answers the next block of an Interpreter run, after a wrong answer if one is given. */
export async function recall(
  page: Page,
  solo: Solo,
  clock: SharedClock,
  wrong?: string,
): Promise<TrackedWord> {
  const block = await solo.nextBlock();
  const word = await getJson<TrackedWord>(page, `/api/app/words/${await block.getAttribute('data-word-id')}`);
  for (const answer of wrong ? [wrong, word.korean] : [word.korean]) {
    await clock.advance(1500);
    await typeKorean(page, answer);
    await page.keyboard.press('Enter');
  }
  await expect(block).toHaveCount(0);
  return word;
}

async function reviewBySight(page: Page, clock: SharedClock, mode: string): Promise<void> {
  const choices = { mode, pace: 120, language: 'en' };
  const { id, plan } = await send<RunTicket>(page, 'POST', '/api/app/review/runs', choices);
  const { log } = playRun(plan, { ...typistAt(200), slips: 0 }, 1);
  await clock.advance(log.endedAt);
  await send(page, 'POST', `/api/app/runs/${id}/result`, log);
  await clock.advance(HOUR_MS);
}

/** Leaves two words known by sight, and due only by ear. */
export async function learnTwoWords(page: Page, clock: SharedClock): Promise<void> {
  await send(page, 'PATCH', '/api/app/review/settings', { newWordsPerDay: 2 });
  await reviewBySight(page, clock, 'interpreter');
  await send(page, 'PATCH', '/api/app/review/settings', { newWordsPerDay: 0 });
  for (let round = 0; round < 2; round++) {
    await clock.advance(10 * DAY_MS);
    for (const mode of ['interpreter', 'translator']) await reviewBySight(page, clock, mode);
  }
  await clock.advance(DAY_MS);
}
