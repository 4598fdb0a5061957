import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager, type SelectQueryBuilder } from 'typeorm';
import type { Deck } from '../../api/decks.ts';
import type { Player } from '../../api/players.ts';
import { BUILT_IN_DECKS, toWord } from '../../content/words/index.ts';
import type { Language } from '../../rules/language.ts';
import type { Word } from '../../rules/words/word.ts';
import { ApiError } from '../http/api-error.ts';
import { DeckRow } from './deck.entity.ts';
import { fromWordRow, WordRow } from './word.entity.ts';

/** Seeding makes the database agree with these, so they need never be read from it. */
const BUILT_IN = new Map(BUILT_IN_DECKS.map(({ id, words }) => [id, words.map(toWord)]));
const BUILT_IN_WORDS = [...BUILT_IN.values()].flat();

export function noSuchDeck(id: string): ApiError {
  return new ApiError('deck_not_found', `There is no deck "${id}".`);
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
      .getRawMany<Omit<Deck, 'name'>>();
    return decks.map((deck) => ({ ...deck, name: deck.names[player.language] }));
  }

  /** In teaching order. */
  async wordsOf(player: Player, deckId: string): Promise<Word[]> {
    const builtIn = BUILT_IN.get(deckId);
    if (builtIn) return [...builtIn];
    if (!(await this.decksUsableBy(player).andWhere('deck.id = :deckId', { deckId }).getExists())) {
      throw noSuchDeck(deckId);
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

  /** As `list`, without counting their words. */
  usableBy(player: Player, manager?: EntityManager): Promise<DeckRow[]> {
    return this.decksUsableBy(player, manager).getMany();
  }

  /** The words, built in or the player's own, that may have the spelling or the prompt of one of these. */
  async lexiconFor(player: Player, words: readonly Word[], language: Language): Promise<Word[]> {
    const own = await this.dataSource
      .createQueryBuilder(WordRow, 'word')
      .where('word.deckId IN (SELECT id FROM decks WHERE owner_id = :id AND NOT retired)', { id: player.id })
      .andWhere('NOT word.retired')
      .andWhere('(word.korean = ANY(:spellings) OR word.meanings -> :language ->> 0 = ANY(:prompts))', {
        language,
        spellings: words.map(({ korean }) => korean),
        prompts: words.flatMap(({ meanings }) => meanings[language].slice(0, 1)),
      })
      .getMany();
    return [...BUILT_IN_WORDS, ...own.map(fromWordRow)];
  }

  private decksUsableBy({ id }: Player, manager = this.dataSource.manager): SelectQueryBuilder<DeckRow> {
    return manager
      .createQueryBuilder(DeckRow, 'deck')
      .where('NOT deck.retired AND (deck.ownerId IS NULL OR deck.ownerId = :id)', { id })
      .orderBy('deck.ownerId', 'ASC', 'NULLS FIRST')
      .addOrderBy('deck.position');
  }
}
