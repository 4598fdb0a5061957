import { expect, it } from 'vitest';
import { DAY_MS } from '../../rules/time.ts';
import { sharedWorld } from '../testing/world.ts';
import { DailyRewardsRow } from './daily-rewards.entity.ts';
import { claimRewards, REWARD_DAYS_KEPT } from './daily-rewards.ts';

const { guest, dataSource } = await sharedWorld();

it('forgets old days, and does not pay again on one of them', async () => {
  const { manager } = dataSource;
  const { id: playerId } = await guest();
  const claimOnce = async (day: number): Promise<boolean> => {
    const { paidKeys } = await claimRewards(manager, playerId, new Date(day * DAY_MS), (paid) => ({
      paidKeys: paid.has('prize') ? [] : ['prize'],
    }));
    return paidKeys.length > 0;
  };
  for (let day = 0; day < REWARD_DAYS_KEPT + 5; day++) expect(await claimOnce(day)).toBe(true);
  expect(await claimOnce(0)).toBe(false);
  expect(await manager.countBy(DailyRewardsRow, { playerId })).toBe(REWARD_DAYS_KEPT);
});
