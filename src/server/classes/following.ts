import type { EntityManager } from 'typeorm';
import { DECK_QUOTA } from '../../rules/decks/tuning.ts';
import type { DeckHooks } from '../decks/deck-hooks.ts';

/** Lets pupils play a teacher's deck, but for those who follow all they may. A built-in deck needs nothing. */
export async function followDeck(
  manager: EntityManager,
  hooks: DeckHooks,
  deckId: string,
  playerIds: readonly string[],
): Promise<void> {
  // Only those who have met its words before have anything that changes when the words come back.
  const returning = await manager.query<{ id: string }[]>(
    `WITH added AS (
       INSERT INTO deck_followers (player_id, deck_id)
       SELECT pupil.id, deck.id FROM players AS pupil, decks AS deck
       WHERE pupil.id = ANY($2) AND deck.id = $1 AND deck.owner_id <> pupil.id AND NOT deck.retired
         AND (SELECT count(*) FROM deck_followers WHERE player_id = pupil.id) < $3
       ON CONFLICT DO NOTHING RETURNING player_id
     )
     SELECT player_id AS id FROM added WHERE EXISTS (
       SELECT FROM word_memories AS memory
       WHERE memory.player_id = added.player_id AND (SELECT deck_id FROM words WHERE id = word_id) = $1
     ) ORDER BY 1`,
    [deckId, playerIds, DECK_QUOTA.followedDecks],
  );
  for (const { id } of returning) await hooks.announce(manager, id);
}
