import { sql } from '../database/sql.ts';
import type { PlayerData } from '../players/player-hooks.ts';

export function grammarPlayerData(playerId: string): PlayerData {
  return {
    exported: [{ table: 'grammar_memories', key: ['point_id'] }],
    withheld: { grammar_rounds: 'A round holds the answers to its questions.' },
    hasProgress: [sql`SELECT FROM grammar_memories WHERE player_id = ${playerId}`],
  };
}
