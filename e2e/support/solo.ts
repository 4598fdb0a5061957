import { expect, type Locator, type Page } from '@playwright/test';
import type { DeckWord } from '../../src/api/decks.ts';
import type { Language } from '../../src/rules/language.ts';
import type { Mode } from '../../src/rules/modes/modes.ts';
import type { SoloKind } from '../../src/rules/runs/plan.ts';
import { gappedExampleOf, splitAtGap } from '../../src/rules/words/examples.ts';
import { wordOf } from './api.ts';
import type { SharedClock } from './clock.ts';
import { tapEnter, tapKorean, typeKorean } from './keys.ts';

export interface RunChoices {
  readonly mode: Mode;
  readonly kind: SoloKind;
  readonly deck: string;
  readonly lang: Language;
}

const DEFAULTS: RunChoices = { mode: 'scribe', kind: 'classic', deck: 'food', lang: 'en' };

/** Spent on each answer, since the server refuses a run that is typed in no time. */
const ANSWER_MS = 1000;

/** Plays the solo game as a player would. */
export class Solo {
  readonly blocks: Locator;
  readonly field: Locator;
  readonly score: Locator;
  readonly results: Locator;
  readonly startButton: Locator;
  private choices = DEFAULTS;

  constructor(
    private readonly page: Page,
    private readonly clock: SharedClock,
  ) {
    this.blocks = page.getByTestId('block');
    this.field = page.getByTestId('typing-field');
    this.score = page.getByTestId('score');
    this.results = page.getByTestId('results');
    this.startButton = page.getByTestId('start');
  }

  async openSetup(choices: Partial<RunChoices> = {}): Promise<void> {
    this.choices = { ...DEFAULTS, ...choices };
    await this.page.goto(`/play?${new URLSearchParams({ ...this.choices })}`);
  }

  /** Goes through the set-up and any study cards, up to the first block. */
  async start(choices: Partial<RunChoices> = {}): Promise<void> {
    await this.openSetup(choices);
    await this.startButton.click();
    const skipCards = this.startButton.filter({ hasText: /ready|parti/ });
    await skipCards.or(this.field).waitFor();
    if (await skipCards.isVisible()) await skipCards.click();
    await this.nextBlock();
  }

  /** The oldest block, once there is one. The locator keeps to that block when others come and go. */
  async nextBlock(): Promise<Locator> {
    await expect(this.field).toBeFocused();
    await this.clock.advanceUntil(this.blocks);
    const id = await this.blocks.first().getAttribute('data-block');
    return this.page.locator(`[data-block="${id}"]`);
  }

  wordOf(block: Locator): Promise<DeckWord> {
    return wordOf(block, this.choices.deck);
  }

  /** Answers the oldest block, with keys or with a phone's touch screen. */
  async clearBlock(input: 'keys' | 'touch' = 'keys'): Promise<DeckWord> {
    const { page, choices } = this;
    const block = await this.nextBlock();
    const word = await this.wordOf(block);
    const korean = choices.mode === 'sentence' ? splitAtGap(gappedExampleOf(word)!).filling : word.korean;
    await this.clock.advance(ANSWER_MS);
    if (choices.mode === 'translator') {
      // A phone's keyboard inserts whole words, and `type` would submit at a space.
      await page.keyboard.insertText(word.meanings[choices.lang][0]!);
      await page.keyboard.press('Enter');
    } else if (input === 'touch') {
      await tapKorean(page, korean);
      await tapEnter(page);
    } else {
      await typeKorean(page, korean);
      await page.keyboard.press('Enter');
    }
    await expect(block).toHaveCount(0);
    return word;
  }

  /** Lets a block land, and waits for the end screen. */
  async lose(): Promise<void> {
    await this.clock.advanceUntil(this.results, 15_000);
  }

  async quit(): Promise<void> {
    await this.page.keyboard.press('Escape');
    await this.page.getByRole('button', { name: /End the run|Terminer la partie/ }).click();
    await this.results.waitFor();
  }
}
