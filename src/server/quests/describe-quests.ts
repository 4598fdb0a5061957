import type { ChapterView, QuestView } from '../../api/quests.ts';
import { CHAPTERS } from '../../content/quests/story/index.ts';
import { rewardLeft } from '../../rules/quests/rewards.ts';
import type { HeldQuest } from './held-quests.ts';

/** The one place that decides what the page may know of a quest. */
export function describeQuest({ id, place, quest, reward, progress }: HeldQuest): QuestView {
  const { giver, request, task, solution, hunt, thanks, page } = quest;
  const { stage, misses, gaveUp } = progress;
  // The story goes on whatever happens, but nobody gives thanks for a favour that was not done.
  const isDropped = gaveUp && place !== undefined;
  return {
    id,
    giver,
    request: request.map(({ korean }) => korean),
    task,
    stage,
    misses,
    gaveUp,
    reward: rewardLeft(reward, progress),
    understood: stage === 'reading' ? null : { request, solution, hunt },
    ending: stage === 'done' ? { thanks: isDropped ? [] : thanks, page } : null,
  };
}

export function describeChapters(reached: readonly HeldQuest[]): ChapterView[] {
  return CHAPTERS.map(({ land, title, steps }) => {
    const own = reached.filter(({ id }) => steps.some(({ key }) => key === id));
    return {
      land,
      title: own.length > 0 ? title : null,
      length: steps.length,
      steps: own.map(describeQuest),
    };
  });
}
