import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { Player } from '../../api/players.ts';
import type { RunRequest, RunTicket } from '../../api/runs.ts';
import { ALL_WORDS, chooseItems, isDrill } from '../../rules/typhoon/items.ts';
import { createPlan, isRecall, type Item, type RunPlan, type TicketKind } from '../../rules/typhoon/plan.ts';
import { Clock } from '../clock.ts';
import { DecksService } from '../decks/decks.service.ts';
import { ApiError } from '../http/api-error.ts';
import { Random, SEEDS } from '../random.ts';
import { findBest } from './bests.ts';
import { RunHooks } from './run-hooks.ts';
import { TicketRow } from './ticket.entity.ts';
import { findKnownWordIds } from './word-progress.ts';

/** Tickets give way by number, never by age, so that a result can wait in a browser for as long as it must. */
export const TICKETS_PER_PLAYER = 100;

@Injectable()
export class TicketsService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly decks: DecksService,
    private readonly hooks: RunHooks,
    private readonly clock: Clock,
    private readonly random: Random,
  ) {}

  async issue(player: Player, request: RunRequest): Promise<RunTicket> {
    const seed = this.random.below(SEEDS);
    const items = await this.chooseItems(player, request, seed);
    if (items.length === 0) {
      throw new ApiError('deck_empty', `The deck has no word to play in "${request.language}".`);
    }
    return this.issuePlan(player, createPlan({ ...request, seed, items }), request.source);
  }

  /** For a plan built by any feature, whose listeners get `source` back. Call it outside any transaction. */
  async issuePlan(player: Player, built: RunPlan<TicketKind>, source: string): Promise<RunTicket> {
    const { manager } = this.dataSource;
    const items = isRecall(built.mode)
      ? await this.hooks.vocabulary.itemsFor(manager, player.id, built)
      : built.items;
    const plan = { ...built, items };
    const id = randomUUID();
    await this.store({ id, playerId: player.id, source, plan, issuedAt: new Date(this.clock.now()) });
    const studyWordIds = items.flatMap(({ wordId, studied }) => (studied && wordId !== null ? wordId : []));
    return { id, plan, studyWordIds, best: await findBest(manager, player.id, { ...plan, source }) };
  }

  private async chooseItems(player: Player, request: RunRequest, seed: number): Promise<Item[]> {
    const { mode, language, source } = request;
    const lexicon = this.decks.builtInWords();
    const words =
      source === ALL_WORDS || isDrill(source) ? lexicon : await this.decks.wordsOf(player, source);
    const choice = { seed, mode, language, source, words, lexicon, knownIds: new Set<string>() };
    if (!isRecall(mode)) return chooseItems(choice).items;

    const { manager } = this.dataSource;
    const marks = await this.hooks.vocabulary.marksOf(manager, player.id);
    const suspended = new Set(marks.suspended);
    const knownIds = new Set([...(await findKnownWordIds(manager, player.id)), ...marks.known]);
    return chooseItems({ ...choice, words: words.filter(({ id }) => !suspended.has(id)), knownIds }).items;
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
