import { Injectable } from '@nestjs/common';
import { DataSource, type SelectQueryBuilder } from 'typeorm';
import type { Deck } from '../../api/decks.ts';
import type { Player } from '../../api/players.ts';
import { BUILT_IN_DECKS, toWord } from '../../content/words/index.ts';
import type { Word } from '../../rules/words/word.ts';
import { ApiError } from '../http/api-error.ts';
import { DeckRow } from './deck.entity.ts';
import { fromWordRow, WordRow } from './word.entity.ts';

/** Seeding makes the database agree with these, so they need never be read from it. */
const BUILT_IN = new Map(BUILT_IN_DECKS.map(({ id, words }) => [id, words.map(toWord)]));
const BUILT_IN_WORDS = [...BUILT_IN.values()].flat();

@Injectable()
export class DecksService {
  constructor(private readonly dataSource: DataSource) {}

  async list(player: Player): Promise<Deck[]> {
    const decks = await this.decksUsableBy(player)
      .select('deck.id', 'id')
      .addSelect('deck.names', 'names')
      .addSelect('deck.koreanName', 'koreanName')
      .addSelect('deck.ownerId IS NULL', 'builtIn')
      .addSelect('(SELECT count(*)::integer FROM words WHERE deck_id = deck.id AND NOT retired)', 'wordCount')
      .orderBy('deck.ownerId', 'ASC', 'NULLS FIRST')
      .addOrderBy('deck.position')
      .getRawMany<Omit<Deck, 'name'>>();
    return decks.map((deck) => ({ ...deck, name: deck.names[player.language] }));
  }

  /** In teaching order. */
  async wordsOf(player: Player, deckId: string): Promise<Word[]> {
    const builtIn = BUILT_IN.get(deckId);
    if (builtIn) return [...builtIn];
    if (!(await this.decksUsableBy(player).andWhere('deck.id = :deckId', { deckId }).getExists())) {
      throw new ApiError('deck_not_found', `There is no deck "${deckId}".`);
    }
    const rows = await this.dataSource.manager.find(WordRow, {
      where: { deckId, retired: false },
      order: { position: 'ASC' },
    });
    return rows.map(fromWordRow);
  }

  /** In teaching order. */
  builtInWords(): readonly Word[] {
    return BUILT_IN_WORDS;
  }

  private decksUsableBy({ id }: Player): SelectQueryBuilder<DeckRow> {
    return this.dataSource
      .createQueryBuilder(DeckRow, 'deck')
      .where('NOT deck.retired AND (deck.ownerId IS NULL OR deck.ownerId = :id)', { id });
  }
}
