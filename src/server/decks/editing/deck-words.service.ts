import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Any, DataSource } from 'typeorm';
import type {
  EditedWord,
  PersonalDeck,
  ThemeCount,
  WordForm,
  WordPage,
  WordPageQuery,
} from '../../../api/deck-editing.ts';
import type { Player } from '../../../api/players.ts';
import { checkWord } from '../../../rules/decks/check-word.ts';
import { at, unique } from '../../../rules/lists.ts';
import { foldForSearch } from '../../../rules/words/search.ts';
import { ApiError } from '../../http/api-error.ts';
import { DeckHooks } from '../deck-hooks.ts';
import { requireDeck } from '../listing.ts';
import { EDITED_COLUMNS, encodeWords, nextPosition, readDeck, saveWords } from '../stored-words.ts';
import { WordRow } from '../word.entity.ts';
import { lockOwnDeck } from './ownership.ts';
import { requireRoom } from './quota.ts';
import { WORD_PROBLEMS } from './word-problems.ts';

const MATCHING = `words WHERE deck_id = $1 AND NOT retired
  AND ($2 = '' OR strpos(search_text, $2) > 0) AND ($3::text IS NULL OR theme = $3)`;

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
    const { wordCount } = await requireDeck(manager, player, deckId);
    const values = [deckId, foldForSearch(q), theme];
    const words = await manager.query<EditedWord[]>(
      `SELECT ${EDITED_COLUMNS} FROM ${MATCHING} ORDER BY position LIMIT $4 OFFSET $5`,
      [...values, limit, offset],
    );
    if (q === '' && theme === undefined) return { total: wordCount, words };
    if (offset === 0 && words.length < limit) return { total: words.length, words };
    const counts = await manager.query<{ count: number }[]>(
      `SELECT count(*)::integer FROM ${MATCHING}`,
      values,
    );
    return { total: at(counts, 0).count, words };
  }

  async themesOf(player: Player, deckId: string): Promise<ThemeCount[]> {
    await requireDeck(this.dataSource.manager, player, deckId);
    return this.dataSource.query(
      `SELECT theme AS name, count(*)::integer AS "wordCount" FROM words
       WHERE deck_id = $1 AND NOT retired AND theme IS NOT NULL GROUP BY theme ORDER BY min(position)`,
      [deckId],
    );
  }

  async whole(player: Player, deckId: string): Promise<{ name: string; words: EditedWord[] }> {
    const { manager } = this.dataSource;
    const { name } = await requireDeck(manager, player, deckId);
    return { name, words: await readDeck(manager, deckId, EDITED_COLUMNS) };
  }

  add(player: Player, deckId: string, form: WordForm): Promise<EditedWord> {
    return this.dataSource.transaction(async (manager) => {
      const { wordCount } = await lockOwnDeck(manager, player, deckId);
      const word = toPlayable(randomUUID(), form, player);
      await requireRoom(manager, player, { words: 1, deckSize: wordCount });
      const position = await nextPosition(manager, deckId);
      await saveWords(manager, deckId, encodeWords([{ ...word, position }]), { rewrite: false });
      return word;
    });
  }

  rewrite(player: Player, deckId: string, id: string, form: WordForm): Promise<EditedWord> {
    return this.dataSource.transaction(async (manager) => {
      await lockOwnDeck(manager, player, deckId);
      const row = await manager.findOneBy(WordRow, { id, deckId, retired: false });
      if (!row) throw noSuchWord();
      const word = toPlayable(id, form, player);
      await saveWords(manager, deckId, encodeWords([{ ...word, position: row.position }]), { rewrite: true });
      return word;
    });
  }

  /** Sending it again changes nothing. */
  setRetired(player: Player, deckId: string, wordIds: string[], retired: boolean): Promise<PersonalDeck> {
    return this.dataSource.transaction(async (manager) => {
      const { wordCount } = await lockOwnDeck(manager, player, deckId);
      const where = { deckId, id: Any(wordIds) };
      const rows = await manager.findBy(WordRow, where);
      if (rows.length < unique(wordIds).length) throw noSuchWord();
      const words = rows.filter((row) => row.retired).length;
      if (!retired) await requireRoom(manager, player, { words, deckSize: wordCount, restored: true });
      await manager.update(WordRow, where, { retired });
      await this.hooks.announce(manager, player.id);
      return requireDeck(manager, player, deckId);
    });
  }
}
