import type { EntityManager } from 'typeorm';
import type { PlayerShare } from '../players/player-hooks.ts';

const OF_OWN_DECKS = 'deck_id IN (SELECT id FROM decks WHERE owner_id = $1)';

/** The follower with the fewest decks inherits, so that one pupil's quota does not take all of a teacher's. */
const HAND_OVER = `
  WITH heir AS (
    DELETE FROM deck_followers WHERE deck_id = $1 AND player_id = (
      SELECT player_id FROM deck_followers WHERE deck_id = $1
      ORDER BY (SELECT count(*) FROM decks WHERE owner_id = player_id), position LIMIT 1
    ) RETURNING player_id
  )
  UPDATE decks SET owner_id = player_id, retired = false,
    position = (SELECT coalesce(max(position), 0) + 1 FROM decks WHERE owner_id = player_id)
  FROM heir WHERE id = $1`;

/** Followers keep their words and all that they have learned of them. Nobody new can follow. */
async function handOverFollowedDecks(manager: EntityManager, playerId: string): Promise<void> {
  await manager.query(`DELETE FROM deck_shares WHERE ${OF_OWN_DECKS}`, [playerId]);
  await manager.query(`DELETE FROM deck_drafts WHERE ${OF_OWN_DECKS}`, [playerId]);
  const followed = await manager.query<{ id: string }[]>(
    'SELECT id FROM decks WHERE owner_id = $1 AND id IN (SELECT deck_id FROM deck_followers) ORDER BY position',
    [playerId],
  );
  for (const { id } of followed) await manager.query(HAND_OVER, [id]);
}

export const DECKS_SHARE: PlayerShare = {
  exported: [
    { table: 'decks', where: 'owner_id = $1', key: ['id'] },
    {
      table: 'words',
      perId: 'SELECT id FROM decks WHERE owner_id = $1 ORDER BY id',
      where: 'deck_id = $1',
      key: ['position', 'id'],
      omit: ['search_text'],
    },
    { table: 'deck_shares', where: OF_OWN_DECKS, key: ['deck_id'] },
    { table: 'deck_followers', key: ['deck_id'] },
  ],
  progress: ['SELECT FROM decks WHERE owner_id = $1', 'SELECT FROM deck_followers WHERE player_id = $1'],
  beforeDeletion: handOverFollowedDecks,
};
