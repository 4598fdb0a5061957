import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import type { ReviewScope } from '../../api/memory.ts';
import type { Player } from '../../api/players.ts';
import { type Day, dayOf, startOfDay } from '../../rules/learning/memory/days.ts';
import { Clock } from '../clock.ts';
import { sql } from '../database/sql.ts';
import type { DeckRow } from '../decks/deck.entity.ts';
import { DecksService } from '../decks/decks.service.ts';
import { noSuchDeck } from '../decks/listing.ts';
import { readableCount } from '../decks/queries.ts';
import { Feed, NARROW_WORDS } from './memory/feed.ts';
import { feedingDecks, findSettings, listeningOf, type StoredSettings } from './memory/settings.ts';

/** A player at one instant, with what every question about their words needs. */
export interface Learner {
  readonly id: string;
  readonly manager: EntityManager;
  readonly settings: StoredSettings;
  readonly now: number;
  readonly today: Day;
  /** All that they may use, in the order of the list. */
  readonly decks: readonly DeckRow[];
  readonly feed: Feed;
}

async function isSmall(manager: EntityManager, playerId: string, deckId: string): Promise<boolean> {
  return (await sql`SELECT WHERE ${readableCount(playerId, deckId)} <= ${NARROW_WORDS}`.run(manager)) > 0;
}

@Injectable()
export class Learners {
  constructor(
    private readonly dataSource: DataSource,
    private readonly decks: DecksService,
    private readonly clock: Clock,
  ) {}

  /** With a deck, their feed is that deck alone, and by sight: homework and animals never wait for sound. */
  async find(
    player: Player,
    manager: EntityManager = this.dataSource.manager,
    { deck: deckId, hears }: ReviewScope = {},
  ): Promise<Learner> {
    const { id } = player;
    const settings = await findSettings(manager, id);
    const decks = await this.decks.usableBy(player, manager);
    const now = this.clock.now();
    const today = dayOf(now, settings.timeZone);
    const isOneDeck = deckId !== undefined;
    if (isOneDeck && !decks.some((deck) => deck.id === deckId)) throw noSuchDeck(deckId);
    const deckIds = isOneDeck ? [deckId] : feedingDecks(settings, decks).map((deck) => deck.id);
    const isNarrow = isOneDeck && (await isSmall(manager, id, deckId));
    const listens = hears !== undefined && !isOneDeck && listeningOf(settings, now) === 'on';
    const byEar = listens ? { hears, dayStart: startOfDay(today, settings.timeZone) } : null;
    const feed = new Feed(manager, { playerId: id, deckIds, isOneDeck, isNarrow, now, today, byEar });
    return { id, manager, settings, now, today, decks, feed };
  }
}
