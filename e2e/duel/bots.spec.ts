import { characterOf } from '../support/api.ts';
import { expectAccessible } from '../support/axe.ts';
import { pressesFor, tapKorean, typeKoreanOnAzerty } from '../support/keys.ts';
import { expect, PHONE, test } from '../support/test.ts';
import { Duellist, heightOf, promptOf, PROTECTED_MS } from './duellist.ts';

test('a duel against the bot: a failed attack, a hit, a reload, the end and its replay', async ({
  page,
  clock,
}) => {
  const player = new Duellist(page);
  await page.goto('/duel');
  await page.getByText('Nobody is ranked yet').or(page.getByRole('table')).waitFor();
  await expectAccessible(page, 'the duels’ lobby');
  await page.getByTestId('duel-bot').click();
  await player.awaitFirstGust(clock);
  const target = player.theirBlocks.last();
  const word = await promptOf(target);
  await expect(target).toHaveAttribute('data-state', 'protected');
  await player.attack(word);
  await expect(page.getByText('Still protected! Your ground rises.')).toBeVisible();
  const penalty = await heightOf(player.ground);
  expect(penalty).toBeGreaterThan(0);

  await player.clearBlock();
  await clock.advance(PROTECTED_MS);
  await expect(player.blocks.first()).toHaveAttribute('data-state', 'vulnerable');
  await page.keyboard.press('Tab');
  await typeKoreanOnAzerty(page, word);
  await page.keyboard.press('Enter');
  await expect(target).toHaveAttribute('data-aimed', 'hit');
  await expectAccessible(page, 'the arena');
  await page.keyboard.press('Tab');
  await expect(player.theirGround).not.toHaveAttribute('data-height', '0');
  await expect(player.field).toHaveValue('');

  await page.reload();
  await expect(player.blocks).toHaveCount(3);
  expect(await heightOf(player.ground)).toBe(penalty);
  await player.clearBlock();
  await clock.advanceUntil(player.results, 10_000);
  await expect(player.results).toContainText('A block touched your ground.');
  await expect(player.results).toContainText(/\+\d+ XP/);
  await expect(player.results).toContainText(`+${(await characterOf(page)).xp} XP`);
  await expectAccessible(page, 'the end of a duel');

  await page.getByRole('link', { name: 'Replay' }).click();
  await player.press('Pause');
  await page.getByRole('slider').fill('7');
  await expect(player.ground).toHaveAttribute('data-height', String(penalty));
  await expect(player.theirBlocks).toHaveCount(4);
  await expectAccessible(page, 'a replay');
  await page.getByRole('link', { name: 'Close' }).click();
  await player.press('Rematch');
  await expect(page.getByRole('timer')).toHaveText('3');
});

test('Translator reads the keys of an attack as a meaning and as Korean', async ({ page, clock }) => {
  const player = new Duellist(page);
  await page.goto('/duel?mode=translator&deck=food');
  await player.press(/Tokki/);
  await player.awaitFirstGust(clock);
  await clock.advance(PROTECTED_MS);
  const korean = await promptOf(player.theirBlocks.last());
  await player.aim(korean);
  const latin = pressesFor(korean)
    .map((press) => press.slice(-1))
    .join('');
  await expect(page.getByRole('definition')).toHaveText([latin, korean.replaceAll(' ', '')], {
    ignoreCase: true,
  });
  await expect(page.getByTestId('aim')).toContainText('half strength');
  await page.keyboard.press('>');
  await expect(player.theirGround).not.toHaveAttribute('data-height', '0');
  await player.giveUp();
  await page.getByRole('link', { name: 'Back to duels' }).click();
  await expect(page.getByText('Defeat against Tokki')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the tutor teaches the attack, by touch alone @long', async ({ page, clock }) => {
    const player = new Duellist(page);
    const coach = page.getByTestId('coach');
    await page.goto('/duel?lang=fr');
    await player.press('Apprendre à attaquer');
    await player.awaitFirstGust(clock);
    await expect(coach).toContainText('Étape 1');
    await expect(player.theirBlocks.first()).toHaveAttribute('data-state', 'protected');
    await clock.advance(PROTECTED_MS);
    const target = player.theirBlocks.and(page.locator('[data-state="vulnerable"]')).last();
    await expect(target).toBeInViewport({ ratio: 1 });
    await page.getByTestId('attack').tap();
    await expect(coach).toContainText('Étape 4');
    await tapKorean(page, await promptOf(target));
    await expect(coach).toContainText('Étape 5');
    await expectAccessible(page, 'the arena on a phone');
    await page.getByTestId('attack').tap();
    await expect(coach).toContainText('Bien visé');
    expect(await heightOf(player.theirGround)).toBeGreaterThan(0);
  });
});
