import { Controller } from '@nestjs/common';
import type { Deck, ListedWord } from '../../api/decks.ts';
import type { Player } from '../../api/players.ts';
import type { Word } from '../../rules/words/word.ts';
import { streamedArray } from '../http/download.ts';
import { Route, type Call } from '../http/route.ts';
import { DeckHooks } from './deck-hooks.ts';
import { DecksService } from './decks.service.ts';

@Controller()
export class DecksController {
  constructor(
    private readonly decks: DecksService,
    private readonly hooks: DeckHooks,
  ) {}

  @Route('GET /api/decks')
  list({ player }: Call<'GET /api/decks'>): Promise<Deck[]> {
    return this.decks.list(player);
  }

  @Route('GET /api/decks/:id/words')
  async words({ player, params, reply }: Call<'GET /api/decks/:id/words'>): Promise<ListedWord[]> {
    return streamedArray(reply, this.withAudio(player, await this.decks.pagesOf(player, params.id)));
  }

  private async *withAudio(player: Player, pages: AsyncIterable<Word[]>): AsyncGenerator<ListedWord[]> {
    for await (const words of pages) {
      const [paths] = await this.hooks.audio.call(player, words);
      yield words.map((word, index) => ({ ...word, audio: paths?.[index] ?? null }));
    }
  }
}
