import type { FightOutcome } from '../../src/api/combat.ts';
import { characterOf, getJson } from '../support/api.ts';
import { expectAccessible } from '../support/axe.ts';
import { expect, test } from '../support/test.ts';
import { expectMeter, haveFought, openHero } from './hero.ts';

test('a win plays round by round, and the page keeps its secret until the end', async ({ page, clock }) => {
  await openHero(page);
  await expect(page.getByRole('heading', { name: 'Silt Tadpole 진흙 올챙이' })).toBeVisible();
  await page.getByRole('button', { name: 'Quick fight' }).click();
  await expectAccessible(page, 'the bestiary');
  const reply = page.waitForResponse('**/api/combat/start');
  await page.getByRole('button', { name: /^Fight/ }).click();
  const fight = (await (await reply).json()) as FightOutcome;
  const log = page.getByRole('log');
  await expect(log).toHaveText('Fight log');

  await clock.advance(1400);
  await expect(log.getByRole('paragraph')).toHaveText([fight.rounds[0]!.log[0]!]);
  await expectMeter(page, 'Silt Tadpole, HP', fight.rounds[0]!.monsterHp);
  await expectMeter(page.getByRole('banner'), 'XP', 0);

  // At normal speed, this would not reach the third round.
  await page.getByText('×4').click();
  await clock.advance(1000);
  await expect(log).toContainText('Round 3');

  await page.keyboard.press('Escape');
  await expect(log.getByRole('paragraph')).toHaveText([
    ...fight.rounds.flatMap(({ log }) => log),
    fight.summary,
  ]);
  await expectMeter(page.getByRole('banner'), 'XP', 25);
  await expect(page.getByRole('banner')).toContainText(`Gold${fight.rewards.gold}`);
  await expectAccessible(page, 'a victory');

  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: /^Fight/ })).toBeFocused();
  await expect(page.getByText('+1 in 2 min 58 s')).toBeVisible();
  await clock.advance(3 * 60_000);
  await expectMeter(page, 'Endurance', 91);
});

test('a fight whose reply is lost is fought once, and its new level brings points to spend @long', async ({
  page,
  clock,
}) => {
  await openHero(page);
  await haveFought(page, ['tadpole', 'tadpole', 'tadpole']);
  await page.reload();
  await page.getByRole('button', { name: 'Quick fight' }).click();
  await page.evaluate(() => {
    const send = fetch;
    let lost = 0;
    window.fetch = async (...request) => {
      const response = await send(...request);
      if (request[0] === '/api/combat/start' && ++lost <= 2) throw new TypeError('The reply was lost.');
      return response;
    };
  });
  await page.getByRole('button', { name: /^Fight/ }).click();
  await page.getByRole('alert').getByRole('button', { name: 'Try again' }).click();
  await page.getByRole('button', { name: 'Skip' }).click();
  await clock.advanceUntil(page.getByRole('heading', { name: 'Level 2!' }));
  expect(await getJson(page, '/api/combat/history')).toHaveLength(4);

  await page.getByRole('link', { name: 'Spend my points' }).click();
  const stats = page.getByRole('region', { name: 'Stats' });
  await expect(stats).toBeFocused();
  await expect(stats).toContainText('Melee damage 6 → 7');
  await stats.getByRole('button', { name: 'Add a point to Strength' }).click({ clickCount: 2 });
  await stats.getByRole('button', { name: 'Add a point to Vitality' }).click();
  await expect(stats).toContainText('Melee damage 6 → 9');
  await stats.getByRole('button', { name: 'Spend 3 points' }).click();
  const tabs = page.getByRole('navigation', { name: 'Main' });
  await expect(tabs.getByRole('link', { name: 'Hero 2 points to spend' })).toBeVisible();
  await expect(page.getByRole('radio', { name: /Melee.* 9 damage/ })).toBeChecked();
  expect(await characterOf(page)).toMatchObject({ hpMax: 110, statPoints: 2, stats: { force: 6 } });
});
