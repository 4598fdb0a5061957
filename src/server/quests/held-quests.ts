import type { EntityManager } from 'typeorm';
import type { Step } from '../../content/quests/story/chapter.ts';
import { STEPS } from '../../content/quests/story/index.ts';
import type { Day } from '../../rules/learning/memory/days.ts';
import { type Progress, UNREAD } from '../../rules/quests/progress.ts';
import type { Quest, Reward } from '../../rules/quests/quest.ts';
import { sql } from '../database/sql.ts';
import type { DailyQuestRow, StoryStepRow } from './entities.ts';

/** A daily quest, or a step of the story, whose id is its key and which has no place. */
export interface HeldQuest {
  readonly id: string;
  readonly place?: number;
  readonly quest: Quest & Pick<Step, 'page'>;
  readonly reward: Reward;
  readonly progress: Progress;
}

export type HeldDaily = Omit<DailyQuestRow, 'playerId'>;

export function findDaily(manager: EntityManager, playerId: string): Promise<HeldDaily[]> {
  return sql<HeldDaily>`
    SELECT place, id, day, quest, reward, progress FROM daily_quests WHERE player_id = ${playerId} ORDER BY place`.all(
    manager,
  );
}

/** The steps that are done, then the one in hand. */
export async function findSteps(manager: EntityManager, playerId: string): Promise<HeldQuest[]> {
  const rows = await sql<Omit<StoryStepRow, 'playerId'>>`
    SELECT step_key AS "stepKey", progress FROM story_steps WHERE player_id = ${playerId}`.all(manager);
  const stored = new Map(rows.map(({ stepKey, progress }) => [stepKey, progress]));
  const steps = STEPS.map((step) => ({
    id: step.key,
    quest: step,
    reward: step.reward,
    progress: stored.get(step.key) ?? UNREAD,
  }));
  const inHand = steps.findIndex(({ progress }) => progress.stage !== 'done');
  return inHand === -1 ? steps : steps.slice(0, inHand + 1);
}

export async function findQuests(manager: EntityManager, playerId: string): Promise<HeldQuest[]> {
  return [...(await findDaily(manager, playerId)), ...(await findSteps(manager, playerId))];
}

/** The caller holds the hero's lock. */
export async function saveQuest(
  manager: EntityManager,
  playerId: string,
  held: HeldQuest,
  today: Day,
): Promise<void> {
  const { id, place, quest, reward } = held;
  const progress = JSON.stringify(held.progress);
  const statement =
    place === undefined
      ? sql`
        INSERT INTO story_steps (player_id, step_key, progress) VALUES (${playerId}, ${id}, ${progress})
        ON CONFLICT (player_id, step_key) DO UPDATE SET progress = excluded.progress`
      : sql`
        INSERT INTO daily_quests (player_id, place, id, day, quest, reward, progress)
        VALUES (${playerId}, ${place}, ${id}, ${today}, ${JSON.stringify(quest)}, ${JSON.stringify(reward)}, ${progress})
        ON CONFLICT (player_id, place) DO UPDATE SET id = excluded.id, day = excluded.day, quest = excluded.quest,
          reward = excluded.reward, progress = excluded.progress`;
  await statement.run(manager);
}
