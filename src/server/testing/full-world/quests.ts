import { at } from '../../../rules/lists.ts';
import type { Guest } from '../world.ts';

/** Gives up a daily quest, and begins the story. */
export async function takeQuests(player: Guest): Promise<void> {
  const { daily } = await player.call('GET /api/app/quests');
  await player.call('POST /api/app/quests/:id/give-up', { params: { id: at(daily, 0).id } });
  await player.call('POST /api/app/quests/:id/answers', {
    params: { id: 'book' },
    body: { answer: [2], misses: 0 },
  });
  await player.call('POST /api/app/achievements/collect');
}
