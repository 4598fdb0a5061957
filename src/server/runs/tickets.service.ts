import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { Player } from '../../api/players.ts';
import type { RunRequest, RunTicket } from '../../api/runs.ts';
import { ALL_WORDS, chooseItems, isDrill, type ChosenItems } from '../../rules/typhoon/items.ts';
import { createPlan } from '../../rules/typhoon/plan.ts';
import { Clock } from '../clock.ts';
import { DecksService } from '../decks/decks.service.ts';
import { ApiError } from '../http/api-error.ts';
import { Random, SEEDS } from '../random.ts';
import { findBest } from './bests.ts';
import { TicketRow } from './ticket.entity.ts';
import { findKnownWordIds } from './word-progress.ts';

/** Tickets give way by number, never by age, so that a result can wait in a browser for as long as it must. */
export const TICKETS_PER_PLAYER = 100;

@Injectable()
export class TicketsService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly decks: DecksService,
    private readonly clock: Clock,
    private readonly random: Random,
  ) {}

  async issue(player: Player, request: RunRequest): Promise<RunTicket> {
    const seed = this.random.below(SEEDS);
    const { items, studyWordIds } = await this.chooseItems(player, request, seed);
    if (items.length === 0) {
      throw new ApiError('deck_empty', `The deck has no word to play in "${request.language}".`);
    }
    const plan = createPlan({ ...request, seed, items });
    const id = randomUUID();
    await this.store({
      id,
      playerId: player.id,
      source: request.source,
      plan,
      issuedAt: new Date(this.clock.now()),
    });
    return { id, plan, studyWordIds, best: await findBest(this.dataSource.manager, player.id, request) };
  }

  private async chooseItems(player: Player, request: RunRequest, seed: number): Promise<ChosenItems> {
    const { mode, language, source } = request;
    const lexicon = await this.decks.builtInWords();
    const words =
      source === ALL_WORDS || isDrill(source) ? lexicon : await this.decks.wordsOf(player, source);
    const knownIds = await findKnownWordIds(this.dataSource.manager, player.id);
    return chooseItems({ seed, mode, language, source, words, lexicon, knownIds });
  }

  private store(ticket: TicketRow): Promise<void> {
    return this.dataSource.transaction(async (manager) => {
      await manager.query(
        `DELETE FROM run_tickets WHERE id IN
           (SELECT id FROM run_tickets WHERE player_id = $1 ORDER BY issued_at DESC OFFSET $2)`,
        [ticket.playerId, TICKETS_PER_PLAYER - 1],
      );
      await manager.insert(TicketRow, ticket);
    });
  }
}
