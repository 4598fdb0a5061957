import { xpToNextLevel } from '../character/levels.ts';
import { at } from '../lists.ts';
import type { Progress } from './progress.ts';
import type { Puzzle, Reward } from './quest.ts';
import { QUEST_REWARDS, QUESTS } from './tuning.ts';

function share({ xp, gold }: Reward, percent: number): Reward {
  return { xp: Math.round((xp * percent) / 100), gold: Math.round((gold * percent) / 100) };
}

function rewardAt(kind: 'daily' | 'story', level: number, percent: number): Reward {
  const { xp, gold } = QUEST_REWARDS[kind];
  const ofLevel = (xpToNextLevel(level) * xp.percentOfLevel) / 100;
  return share({ xp: xp.base + ofLevel, gold: gold.base + gold.perLevel * level }, percent);
}

export function dailyRewardOf({ hunt }: Puzzle, heroLevel: number): Reward {
  return rewardAt('daily', heroLevel, hunt ? QUEST_REWARDS.huntPercent : 100);
}

export function storyRewardOf({ hunt }: Puzzle, landLevel: number, isBoss: boolean): Reward {
  return rewardAt(
    'story',
    landLevel,
    isBoss ? QUEST_REWARDS.bossPercent : hunt ? QUEST_REWARDS.huntPercent : 100,
  );
}

export function achievementGoldOf(rank: number): number {
  return at(QUEST_REWARDS.achievementGold, rank);
}

/** What is left of a reward after wrong tries. Asking for the answer leaves nothing. */
export function rewardLeft(full: Reward, { misses, gaveUp }: Progress): Reward {
  return share(full, gaveUp ? 0 : Math.max(QUESTS.leastPercent, 100 - misses * QUESTS.missPercent));
}
