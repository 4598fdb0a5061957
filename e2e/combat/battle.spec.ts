import type { Page } from '@playwright/test';
import { MONSTERS_BY_KEY } from '../../src/content/monsters/index.ts';
import { characterOf, getJson } from '../support/api.ts';
import { expectAccessible } from '../support/axe.ts';
import { typeKorean } from '../support/keys.ts';
import { expect, test } from '../support/test.ts';
import { Fighter } from './fighter.ts';

const TADPOLE = `/battle?monster=${MONSTERS_BY_KEY.tadpole.id}&lang=en`;

function attackOf(page: Page, name: string): ReturnType<Page['getByRole']> {
  return page.getByRole('button', { name: new RegExp(`^${name}`) });
}

test('a new guest beats the tadpole, and is paid', async ({ page, clock }) => {
  const fighter = new Fighter(page, clock);
  await page.goto(TADPOLE);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Silt Tadpole 진흙 올챙이');
  await expect(page.getByRole('radio', { name: /Melee/ })).toBeChecked();
  const before = await characterOf(page);
  await fighter.start();

  const full = await fighter.hpOf('monster');
  await fighter.clearBlock();
  expect(await fighter.hpOf('monster')).toBeLessThan(full);

  // A copy gives way at once, with what was typed for it, and the field turns to English.
  await fighter.nextBlock();
  await typeKorean(page, '가');
  await page.keyboard.press('ArrowRight');
  await expect(attackOf(page, 'Ranged')).toHaveAttribute('aria-pressed', 'true');
  await expect(fighter.field).toHaveValue('');
  await fighter.nextBlock();
  await page.keyboard.type('ga');
  await expect(fighter.field).toHaveValue('ga');
  await fighter.field.clear();
  await fighter.clearBlock();

  await fighter.win();
  await expect(fighter.results.getByRole('heading', { level: 1 })).toHaveText('Flawless victory!');
  await expect(fighter.results).toContainText(/\+\d+ gold/);
  await expect(fighter.results).toContainText(`+${MONSTERS_BY_KEY.tadpole.xpReward} XP`);
  const after = await characterOf(page);
  await expect(fighter.results).toContainText(`+${after.gold - before.gold} gold`);
});

test('a defeat is paid for, and leads to the inn', { tag: '@long' }, async ({ page, clock }) => {
  const fighter = new Fighter(page, clock);
  await page.goto(`/battle?monster=${MONSTERS_BY_KEY.golem.id}&lang=en`);
  await expectAccessible(page, 'the set-up');
  await fighter.start();
  await fighter.nextBlock();
  await expectAccessible(page, 'the battle');
  await clock.advanceUntil(fighter.results, 10_000);
  await expect(fighter.results.getByRole('heading', { level: 1 })).toHaveText('Knocked out');
  await expect(fighter.results).toContainText(/−\d+ endurance/);
  await expectAccessible(page, 'the end screen');

  await page.keyboard.press('Enter');
  const { hpCurrent, hpMax } = await characterOf(page);
  await expect(page.getByText(`You have only ${hpCurrent} of your ${hpMax} HP.`)).toBeVisible();
  await expect(page.getByRole('link', { name: 'Go to the inn' })).toBeVisible();
});

test(
  'a boss is locked, then speaks, changes phase and has the last word',
  { tag: '@long' },
  async ({ page, clock, app }) => {
    const { id, key, phases, speech } = MONSTERS_BY_KEY.centipede;
    const fighter = new Fighter(page, clock);
    await page.goto(`/battle?monster=${id}&lang=en`);
    await expect(page.getByRole('link', { name: 'Choose a monster' })).toBeVisible();
    await expect(page.getByTestId('start')).toHaveCount(0);

    await app.makeVeteran((await getJson<{ id: string }>(page, '/api/account')).id, [key]);
    await page.reload();
    await expect(page.getByText(speech!.entrance.en)).toBeVisible();
    await fighter.start();
    for (const { line } of phases!) {
      while ((await page.getByText(line.korean).count()) === 0) {
        await fighter.takeBestAttack();
        await fighter.clearBlock();
      }
      await expect(page.getByText(line.en)).toBeVisible();
    }
    await fighter.win();
    await expect(fighter.results).toContainText(speech!.heroWins.en);
  },
);

test.describe('on a small phone', { tag: '@long' }, () => {
  test.use({ viewport: { width: 360, height: 600 }, hasTouch: true, isMobile: true });

  test('the inn opens on its button, and a boss’s treasure is seen at once', async ({ page, clock, app }) => {
    const { id, key } = MONSTERS_BY_KEY.centipede;
    await page.goto('/hero?tab=inn&lang=en');
    await expect(page.getByRole('link', { name: 'Choose a monster' })).toBeInViewport({ ratio: 1 });

    await app.makeVeteran((await getJson<{ id: string }>(page, '/api/account')).id, [key]);
    await page.goto(`/battle?monster=${id}`);
    const fighter = new Fighter(page, clock);
    await fighter.start();
    await fighter.win();
    await expect(page.getByText('Poison sting')).toBeInViewport();
  });

  test('every attack is played by touch, in a field that keeps its size', async ({ page, clock }) => {
    const fighter = new Fighter(page, clock);
    await page.goto(TADPOLE);
    await expect(page.getByTestId('start')).toBeInViewport();
    await fighter.start();
    const box = await fighter.field.boundingBox();
    for (const attack of ['Ranged', 'Magic', 'Melee']) {
      await attackOf(page, attack).tap();
      const hp = await fighter.hpOf('monster');
      await fighter.clearBlock('touch');
      expect(await fighter.hpOf('monster')).toBeLessThan(hp);
      expect(await fighter.field.boundingBox()).toEqual(box);
    }
  });
});

test(
  'the bestiary fits a phone held sideways, and gives HP only for a quick fight',
  { tag: '@long' },
  async ({ page }) => {
    await page.setViewportSize({ width: 740, height: 360 });
    await page.goto('/hero?lang=en');
    await expect(page.getByRole('link', { name: 'Battle' })).toBeInViewport();
    const figures = page.locator('dl').filter({ hasText: 'Defence' }).filter({ hasText: 'XP' });
    await expect(figures).not.toContainText('HP');
    await page.getByRole('button', { name: 'Quick fight' }).click();
    await expect(figures).toContainText(`HP${MONSTERS_BY_KEY.tadpole.hp}`);
  },
);
