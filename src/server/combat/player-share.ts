import type { PlayerShare } from '../players/player-hooks.ts';

export const COMBAT_SHARE: PlayerShare = {
  exported: [{ table: 'fights', where: 'character_id = $1', key: ['position'], pageSize: 100 }],
  progress: ['SELECT FROM fights WHERE character_id = $1'],
};
