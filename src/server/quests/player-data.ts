import { sql } from '../database/sql.ts';
import type { PlayerData } from '../players/player-hooks.ts';

export function questsPlayerData(playerId: string): PlayerData {
  return {
    exported: [
      // A quest that is being read holds its own solution.
      {
        table: 'daily_quests',
        where: sql`player_id = ${playerId} AND progress ->> 'stage' <> 'reading'`,
        key: ['place'],
      },
      { table: 'story_steps', key: ['step_key'] },
    ],
    hasProgress: [sql`SELECT FROM story_steps WHERE player_id = ${playerId}`],
  };
}
