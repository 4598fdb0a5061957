import { Injectable } from '@nestjs/common';
import { DataSource, type SelectQueryBuilder } from 'typeorm';
import type { Deck } from '../../api/decks.ts';
import type { Player } from '../../api/players.ts';
import type { Word } from '../../rules/words/word.ts';
import { ApiError } from '../http/api-error.ts';
import { DeckRow } from './deck.entity.ts';
import { WordRow } from './word.entity.ts';

function toWord({ id, korean, koreanVariants, meanings }: WordRow): Word {
  return { id, korean, koreanVariants, meanings };
}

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
    if (!(await this.decksUsableBy(player).andWhere('deck.id = :deckId', { deckId }).getExists())) {
      throw new ApiError('deck_not_found', `There is no deck "${deckId}".`);
    }
    const rows = await this.dataSource.manager.find(WordRow, {
      where: { deckId, retired: false },
      order: { position: 'ASC' },
    });
    return rows.map(toWord);
  }

  /** In teaching order. */
  async builtInWords(): Promise<Word[]> {
    const rows = await this.dataSource
      .createQueryBuilder(WordRow, 'word')
      .innerJoin(DeckRow, 'deck', 'deck.id = word.deckId')
      .where('deck.ownerId IS NULL AND NOT word.retired')
      .orderBy('deck.position')
      .addOrderBy('word.position')
      .getMany();
    return rows.map(toWord);
  }

  private decksUsableBy({ id }: Player): SelectQueryBuilder<DeckRow> {
    return this.dataSource
      .createQueryBuilder(DeckRow, 'deck')
      .where('NOT deck.retired AND (deck.ownerId IS NULL OR deck.ownerId = :id)', { id });
  }
}
