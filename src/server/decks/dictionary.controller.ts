import { Controller } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { EditedWord } from '../../api/deck-editing.ts';
import type { DeckWord } from '../../api/decks.ts';
import type { Senses } from '../../api/dictionary.ts';
import { DICTIONARY } from '../../content/words/dictionary.ts';
import { hasHangul } from '../../rules/korean/jamo.ts';
import { foldForSearch, TERM_BREAK } from '../../rules/words/search.ts';
import { sql } from '../database/sql.ts';
import { Route, type Call } from '../http/route.ts';
import { inSlices } from '../in-slices.ts';
import { requireDeck } from './listing.ts';
import { EDITED_COLUMNS } from './stored-words.ts';
import { searchDecks } from './word-slices.ts';

const MOST_HELD = 10;

@Controller()
export class DictionaryController {
  constructor(private readonly dataSource: DataSource) {}

  @Route('GET /api/dictionary')
  async find({ player, query }: Call<'GET /api/dictionary'>): Promise<DeckWord[]> {
    if (!hasHangul(query.q)) await inSlices(DICTIONARY.prepare());
    return DICTIONARY.find(query.q, player.language);
  }

  @Route('GET /api/app/decks/:id/senses')
  async lookUp({ player, params, query }: Call<'GET /api/app/decks/:id/senses'>): Promise<Senses> {
    const { manager } = this.dataSource;
    await requireDeck(manager, player, params.id);
    const term = TERM_BREAK + foldForSearch(query.korean) + TERM_BREAK;
    const { ids } = await searchDecks(manager, [params.id], {
      playerId: player.id,
      condition: sql`strpos(search_text, ${term}) > 0`,
      limit: MOST_HELD,
      offset: 0,
    });
    const held = await sql<EditedWord>`
      SELECT ${EDITED_COLUMNS} FROM words WHERE id = ANY(${ids}) ORDER BY position`.all(manager);
    return { senses: [...DICTIONARY.sensesOf(query.korean)], held };
  }
}
