import { Controller } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { Character, Rest } from '../../api/character.ts';
import type { LedgerEntry } from '../../api/ledger.ts';
import { Route, type Call } from '../http/route.ts';
import { CharacterService } from './character.service.ts';
import { listLedger } from './ledger-page.ts';

@Controller()
export class CharacterController {
  constructor(
    private readonly characters: CharacterService,
    private readonly dataSource: DataSource,
  ) {}

  @Route('GET /api/character')
  read({ player }: Call<'GET /api/character'>): Promise<Character> {
    return this.characters.read(player);
  }

  @Route('PUT /api/app/character/stats')
  spendPoints({ player, body }: Call<'PUT /api/app/character/stats'>): Promise<Character> {
    return this.characters.spendPoints(player, body);
  }

  @Route('POST /api/app/character/reassignment')
  reassignPoints({
    player,
    body,
    headers,
  }: Call<'POST /api/app/character/reassignment'>): Promise<Character> {
    return this.characters.reassignPoints(player, body, headers['idempotency-key']);
  }

  @Route('PUT /api/app/character/look')
  chooseLook({ player, body }: Call<'PUT /api/app/character/look'>): Promise<Character> {
    return this.characters.chooseLook(player, body);
  }

  @Route('POST /api/app/inn/rest')
  rest({ player, headers }: Call<'POST /api/app/inn/rest'>): Promise<Rest> {
    return this.characters.rest(player, headers['idempotency-key']);
  }

  @Route('GET /api/app/ledger')
  ledger({ player, query }: Call<'GET /api/app/ledger'>): Promise<LedgerEntry[]> {
    return listLedger(this.dataSource.manager, player.id, query);
  }
}
