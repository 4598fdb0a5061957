import { Controller } from '@nestjs/common';
import type { PlacementStep, TakenWords } from '../../../api/placement.ts';
import { type Call, Route } from '../../http/route.ts';
import { PlacementService } from './placement.service.ts';

@Controller()
export class PlacementController {
  constructor(private readonly placement: PlacementService) {}

  @Route('POST /api/app/vocabulary-placement')
  answer({ player, body }: Call<'POST /api/app/vocabulary-placement'>): Promise<PlacementStep> {
    return this.placement.answer(player, body);
  }

  @Route('GET /api/app/taken-words')
  count({ player, query }: Call<'GET /api/app/taken-words'>): Promise<TakenWords> {
    return this.placement.count(player, query.deck);
  }

  @Route('PUT /api/app/taken-words')
  takeDeck({ player, body }: Call<'PUT /api/app/taken-words'>): Promise<TakenWords> {
    return this.placement.takeDeck(player, body.deck);
  }

  @Route('DELETE /api/app/taken-words')
  release({ player, query }: Call<'DELETE /api/app/taken-words'>): Promise<TakenWords> {
    return this.placement.release(player, query.deck);
  }
}
