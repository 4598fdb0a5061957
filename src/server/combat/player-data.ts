import { sql } from '../database/sql.ts';
import type { PlayerData } from '../players/player-hooks.ts';

export function combatPlayerData(playerId: string): PlayerData {
  const where = sql`character_id = ${playerId}`;
  return {
    exported: [
      { table: 'fights', where, key: ['position'], pageSize: 100 },
      { table: 'open_battles', where, key: ['id'] },
      { table: 'encounters', where, key: ['monster_key'] },
    ],
    hasProgress: [sql`SELECT FROM fights WHERE character_id = ${playerId}`],
  };
}
