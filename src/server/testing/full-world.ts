import type { RunTicket } from '../../api/runs.ts';
import { duel, fightAndRest, visitSites } from './full-world/adventures.ts';
import { type Decks, makeDecks } from './full-world/decks.ts';
import { study, takeLessons } from './full-world/study.ts';
import { growZoo, tradeAndBreed } from './full-world/zoo.ts';
import { issueRun } from './runs.ts';
import type { Guest, World } from './world.ts';

export interface FullWorld {
  /** Has done all that a player can. */
  readonly owner: Guest;
  /** A guest who follows the owner's decks, and has duelled and traded with them. */
  readonly friend: Guest;
  readonly decks: Decks;
  readonly fightId: string;
  /** Between the two, on the shared deck. */
  readonly duelId: string;
  readonly quizRoundId: string;
  /** A run on the secret deck that the owner has yet to send. */
  readonly ticket: RunTicket;
}

/**
 * Model players go through the API over a few weeks, until every table holds every kind of row.
 * Only `leaveWorkUnfinished` adds those that a running server clears away.
 */
export async function playFullWorld(world: World, ownerName = 'Mina 민아'): Promise<FullWorld> {
  const owner = await world.guest({ name: ownerName, language: 'en' });
  const friend = await world.guest({ name: 'Zoé', language: 'fr' });
  for (const player of [owner, friend]) {
    await takeLessons(world, player);
    await player.call('GET /api/app/zoo');
  }
  const quizRoundId = await visitSites(world, owner);
  const decks = await makeDecks(owner, friend);
  await study(world, owner, decks);
  const fightId = await fightAndRest(owner);
  const duelId = await duel(world, owner, friend, decks.shared.id);
  await growZoo(world, owner, decks.secret.id);
  await tradeAndBreed(world, owner, friend);
  const ticket = await issueRun(owner, { source: decks.secret.id });
  return { owner, friend, decks, fightId, duelId, quizRoundId, ticket };
}
