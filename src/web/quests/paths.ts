import { QUESTS_PATH } from '../world/paths.ts';

export const DIARY_PATH = '/quests/diary';
export const ACHIEVEMENTS_PATH = '/quests/achievements';

export function questPath(id: string): string {
  return `${QUESTS_PATH}?${new URLSearchParams({ quest: id })}`;
}
