import { expect, type Locator, type Page } from '@playwright/test';
import { DUEL_TUNING } from '../../src/rules/duel/tuning.ts';
import type { SharedClock } from '../support/clock.ts';
import { typeKorean } from '../support/keys.ts';

export const { firstGustMs: COUNTDOWN_MS, protectedMs: PROTECTED_MS } = DUEL_TUNING;

export async function promptOf(block: Locator): Promise<string> {
  return (await block.getAttribute('data-prompt')) ?? '';
}

export async function heightOf(ground: Locator): Promise<number> {
  return Number(await ground.getAttribute('data-height'));
}

/** One player's page in a duel. */
export class Duellist {
  readonly blocks: Locator;
  readonly theirBlocks: Locator;
  readonly ground: Locator;
  readonly theirGround: Locator;
  readonly field: Locator;
  readonly results: Locator;

  constructor(readonly page: Page) {
    this.blocks = page.getByTestId('block');
    this.theirBlocks = page.getByTestId('opponent-block');
    this.ground = page.getByTestId('ground');
    this.theirGround = page.getByTestId('opponent-ground');
    this.field = page.getByTestId('typing-field');
    this.results = page.getByTestId('results');
  }

  press(name: string | RegExp): Promise<void> {
    return this.page.getByRole('button', { name }).click();
  }

  async awaitFirstGust(clock: SharedClock): Promise<void> {
    await expect(this.field).toBeFocused();
    await clock.advance(COUNTDOWN_MS);
    await expect(this.blocks.first()).toBeVisible();
  }

  /** Copies the oldest block, as in Scribe. */
  async clearBlock(): Promise<void> {
    const count = await this.blocks.count();
    await typeKorean(this.page, await promptOf(this.blocks.first()));
    await this.page.keyboard.press('Enter');
    await expect(this.blocks).toHaveCount(count - 1);
  }

  async aim(korean: string): Promise<void> {
    await this.page.keyboard.press('<');
    await typeKorean(this.page, korean);
  }

  async attack(korean: string): Promise<void> {
    await this.aim(korean);
    await this.page.keyboard.press('>');
  }

  async giveUp(): Promise<void> {
    await this.press(/^(Give up|Abandonner)$/);
    await this.press(/^(Really give up|Abandonner)\s?\?$/);
    await this.results.waitFor();
  }
}
