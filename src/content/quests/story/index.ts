import type { Reward } from '../../../rules/quests/quest.ts';
import { storyRewardOf } from '../../../rules/quests/rewards.ts';
import { LANDS_BY_KEY } from '../../monsters/index.ts';
import type { Chapter, Step } from './chapter.ts';
import { FOREST } from './forest.ts';
import { FORTRESS } from './fortress.ts';
import { MARSH } from './marsh.ts';
import { MOUNTAIN } from './mountain.ts';
import { SEA } from './sea.ts';
import { SKY } from './sky.ts';

/** Model-written. The page must not import it, as it holds the solutions. */
export const CHAPTERS: readonly Chapter[] = [MARSH, FOREST, MOUNTAIN, SEA, FORTRESS, SKY];

export interface PaidStep extends Step {
  readonly reward: Reward;
}

/** Each opens when the one before it is done. */
export const STEPS: readonly PaidStep[] = CHAPTERS.flatMap(({ land, steps }) => {
  const { minLevel, boss } = LANDS_BY_KEY[land];
  return steps.map((step) => ({
    ...step,
    reward: storyRewardOf(step, minLevel, step.hunt?.monster === boss.key),
  }));
});
