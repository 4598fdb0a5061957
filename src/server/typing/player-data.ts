import { sql } from '../database/sql.ts';
import type { PlayerData } from '../players/player-hooks.ts';

export function typingPlayerData(playerId: string): PlayerData {
  return {
    exported: [
      { table: 'typing_tickets', key: ['id'] },
      { table: 'typing_tests', key: ['id'] },
    ],
    hasProgress: [sql`SELECT FROM typing_tests WHERE player_id = ${playerId}`],
  };
}
