import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Any, DataSource, type EntityManager } from 'typeorm';
import type {
  EditedWord,
  PersonalDeck,
  ThemeCount,
  WordForm,
  WordPage,
  WordPageQuery,
} from '../../../api/deck-editing.ts';
import type { Player } from '../../../api/players.ts';
import { DICTIONARY } from '../../../content/words/dictionary.ts';
import { checkWord } from '../../../rules/decks/check-word.ts';
import { isSameWord } from '../../../rules/decks/same-word.ts';
import { unique } from '../../../rules/lists.ts';
import { WORD_PROBLEMS } from '../../../rules/decks/word-problems.ts';
import { ApiError } from '../../api-error.ts';
import { sql, type Sql } from '../../database/sql.ts';
import { once } from '../../idempotency/once.ts';
import { DeckHooks } from '../deck-hooks.ts';
import { requireDeck } from '../listing.ts';
import { isReadable } from '../queries.ts';
import { searchFor } from '../search.ts';
import {
  EDITED_COLUMNS,
  encodeWords,
  hasTheme,
  markRetired,
  nextPosition,
  saveWords,
} from '../stored-words.ts';
import { WordRow } from '../word.entity.ts';
import { scanWords, searchDecks } from '../word-slices.ts';
import { lockOwnDeck } from './ownership.ts';
import { requireRoom } from './quota.ts';
import { replaceWord } from './replace-word.ts';
import { tellFollowers } from './tell-followers.ts';

function toPlayable(id: string, form: WordForm, { language }: Player): EditedWord {
  const check = checkWord(form);
  if (!check.ok) throw new ApiError('word_unplayable', WORD_PROBLEMS[check.problem][language]);
  return { id, ...check.word };
}

function noSuchWord(): ApiError {
  return new ApiError('word_not_found', 'The deck has no such word.');
}

@Injectable()
export class DeckWordsService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly hooks: DeckHooks,
  ) {}

  async search(
    player: Player,
    deckId: string,
    { q, theme, limit, offset }: WordPageQuery,
  ): Promise<WordPage> {
    const { manager } = this.dataSource;
    await requireDeck(manager, player, deckId);
    const { total, ids } = await searchDecks(manager, [deckId], {
      playerId: player.id,
      condition: sql`${searchFor(q).matches('word')} AND ${hasTheme(theme)}`,
      limit,
      offset,
    });
    const words = await sql<EditedWord>`
      SELECT ${EDITED_COLUMNS} FROM words WHERE id = ANY(${ids}) ORDER BY position`.all(manager);
    return { total, words };
  }

  async themesOf(player: Player, deckId: string): Promise<ThemeCount[]> {
    const { manager } = this.dataSource;
    await requireDeck(manager, player, deckId);
    const query = (slice: Sql): Sql<ThemeCount> => sql`
      SELECT theme AS name, count(*)::integer AS "wordCount" FROM ${slice}
      WHERE theme IS NOT NULL AND ${isReadable(player.id, 'word')} GROUP BY theme ORDER BY min(position)`;
    const counts = new Map<string, number>();
    for await (const rows of scanWords(manager, [deckId], query))
      for (const { name, wordCount } of rows) counts.set(name, (counts.get(name) ?? 0) + wordCount);
    return [...counts].map(([name, wordCount]) => ({ name, wordCount }));
  }

  add(player: Player, deckId: string, form: WordForm, key?: string): Promise<EditedWord> {
    return this.edit(player, deckId, async (manager, { wordCount }) => {
      const word = toPlayable(randomUUID(), form, player);
      const attempt = { playerId: player.id, key, request: ['add-word', deckId, form] };
      const id = await once(manager, attempt, async () => {
        await requireRoom(manager, player, { words: 1, deckSize: wordCount });
        const position = await nextPosition(manager, deckId);
        await saveWords(manager, deckId, encodeWords([{ ...word, position }]), { rewrite: false });
        return word.id;
      });
      return { ...word, id };
    });
  }

  rewrite(
    player: Player,
    { id: deckId, wordId }: { id: string; wordId: string },
    form: WordForm,
    key?: string,
  ): Promise<EditedWord> {
    return this.edit(player, deckId, async (manager) => {
      const word = toPlayable(wordId, form, player);
      const attempt = { playerId: player.id, key, request: ['rewrite-word', wordId, form] };
      const id = await once(manager, attempt, async () => {
        const row = await manager.findOneBy(WordRow, { id: wordId, deckId, retired: false });
        if (!row) throw noSuchWord();
        if (isSameWord(row, word, DICTIONARY)) {
          await saveWords(manager, deckId, encodeWords([{ ...word, position: row.position }]), {
            rewrite: true,
          });
          await this.hooks.linked.call(manager, deckId);
          return wordId;
        }
        return replaceWord(manager, player, deckId, row, word);
      });
      return { ...word, id };
    });
  }

  /** Sending it again changes nothing. */
  setRetired(player: Player, deckId: string, wordIds: string[], retired: boolean): Promise<PersonalDeck> {
    return this.edit(player, deckId, async (manager, { wordCount }) => {
      const rows = await manager.findBy(WordRow, { deckId, id: Any(wordIds) });
      if (rows.length < unique(wordIds).length) throw noSuchWord();
      const words = rows.filter((row) => row.retired).length;
      if (!retired) await requireRoom(manager, player, { words, deckSize: wordCount, restored: true });
      await markRetired(manager, deckId, wordIds, retired);
      return requireDeck(manager, player, deckId);
    });
  }

  /** Every change to a deck's words goes through here, so that its owner and its followers hear of it. */
  private async edit<T>(
    player: Player,
    deckId: string,
    change: (manager: EntityManager, deck: PersonalDeck) => Promise<T>,
  ): Promise<T> {
    const result = await this.dataSource.transaction(async (manager) => {
      const changed = await change(manager, await lockOwnDeck(manager, player, deckId));
      // Undoing the import that made the deck must now spare the deck.
      await sql`UPDATE deck_imports SET is_whole_deck = false WHERE deck_id = ${deckId} AND is_whole_deck`.run(
        manager,
      );
      await this.hooks.changed.call(manager, player.id);
      return changed;
    });
    await tellFollowers(this.dataSource, this.hooks, deckId);
    return result;
  }
}
