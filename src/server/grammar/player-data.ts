import { sql } from '../database/sql.ts';
import type { PlayerData } from '../players/player-hooks.ts';

export function grammarPlayerData(playerId: string): PlayerData {
  return {
    exported: [
      { table: 'grammar_memories', key: ['point_id'] },
      // A round in play holds its own answers.
      { table: 'grammar_rounds', where: sql`player_id = ${playerId} AND outcome IS NOT NULL`, key: ['kind'] },
    ],
    hasProgress: [sql`SELECT FROM grammar_memories WHERE player_id = ${playerId}`],
  };
}
