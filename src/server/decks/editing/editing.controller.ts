import { Controller } from '@nestjs/common';
import type { EditedWord, PersonalDeck, ThemeCount, WordPage } from '../../../api/deck-editing.ts';
import { sendAsFile } from '../../http/download.ts';
import { Route, type Call } from '../../http/route.ts';
import { writeAnkiText, writeCsv } from '../writing/write-deck.ts';
import { DeckWordsService } from './deck-words.service.ts';
import { OwnDecksService } from './own-decks.service.ts';

const FORMATS = {
  csv: { write: writeCsv, extension: 'csv', mediaType: 'text/csv' },
  anki: { write: writeAnkiText, extension: 'txt', mediaType: 'text/plain' },
};

@Controller()
export class EditingController {
  constructor(
    private readonly decks: OwnDecksService,
    private readonly words: DeckWordsService,
  ) {}

  @Route('GET /api/app/decks')
  list({ player }: Call<'GET /api/app/decks'>): Promise<PersonalDeck[]> {
    return this.decks.list(player);
  }

  @Route('POST /api/app/decks')
  create({ player, body }: Call<'POST /api/app/decks'>): Promise<PersonalDeck> {
    return this.decks.create(player, body.name);
  }

  @Route('PATCH /api/app/decks/:id')
  rename({ player, params, body }: Call<'PATCH /api/app/decks/:id'>): Promise<PersonalDeck> {
    return this.decks.rename(player, params.id, body.name);
  }

  @Route('DELETE /api/app/decks/:id')
  async retire({ player, params }: Call<'DELETE /api/app/decks/:id'>): Promise<Record<string, never>> {
    await this.decks.retire(player, params.id);
    return {};
  }

  @Route('POST /api/app/decks/:id/restore')
  restore({ player, params }: Call<'POST /api/app/decks/:id/restore'>): Promise<PersonalDeck> {
    return this.decks.restore(player, params.id);
  }

  @Route('GET /api/app/decks/:id/themes')
  themes({ player, params }: Call<'GET /api/app/decks/:id/themes'>): Promise<ThemeCount[]> {
    return this.words.themesOf(player, params.id);
  }

  @Route('GET /api/app/decks/:id/words')
  search({ player, params, query }: Call<'GET /api/app/decks/:id/words'>): Promise<WordPage> {
    return this.words.search(player, params.id, query);
  }

  @Route('POST /api/app/decks/:id/words')
  addWord({ player, params, body }: Call<'POST /api/app/decks/:id/words'>): Promise<EditedWord> {
    return this.words.add(player, params.id, body);
  }

  @Route('PUT /api/app/decks/:id/words/:wordId')
  rewriteWord({ player, params, body }: Call<'PUT /api/app/decks/:id/words/:wordId'>): Promise<EditedWord> {
    return this.words.rewrite(player, params.id, params.wordId, body);
  }

  @Route('POST /api/app/decks/:id/words/remove')
  removeWords({ player, params, body }: Call<'POST /api/app/decks/:id/words/remove'>): Promise<PersonalDeck> {
    return this.words.setRetired(player, params.id, body.wordIds, true);
  }

  @Route('POST /api/app/decks/:id/words/restore')
  restoreWords({
    player,
    params,
    body,
  }: Call<'POST /api/app/decks/:id/words/restore'>): Promise<PersonalDeck> {
    return this.words.setRetired(player, params.id, body.wordIds, false);
  }

  @Route('GET /api/decks/:id/export')
  async download({ player, params, query, reply }: Call<'GET /api/decks/:id/export'>): Promise<string> {
    const { name, words } = await this.words.whole(player, params.id);
    const { write, extension, mediaType } = FORMATS[query.format];
    const text = write(words, name);
    sendAsFile(reply, name, extension, mediaType);
    return text;
  }
}
