import { Controller } from '@nestjs/common';
import type { Deck, DeckWord } from '../../api/decks.ts';
import { Route, type Call } from '../http/route.ts';
import { DecksService } from './decks.service.ts';

@Controller()
export class DecksController {
  constructor(private readonly decks: DecksService) {}

  @Route('GET /api/decks')
  list({ player }: Call<'GET /api/decks'>): Promise<Deck[]> {
    return this.decks.list(player);
  }

  @Route('GET /api/decks/:id/words')
  words({ player, params }: Call<'GET /api/decks/:id/words'>): Promise<DeckWord[]> {
    return this.decks.wordsOf(player, params.id);
  }
}
