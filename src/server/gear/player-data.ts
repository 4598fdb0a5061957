import { sql } from '../database/sql.ts';
import type { PlayerData } from '../players/player-hooks.ts';

export function gearPlayerData(playerId: string): PlayerData {
  return {
    exported: [{ table: 'gear_bags', where: sql`character_id = ${playerId}`, key: ['character_id'] }],
  };
}
