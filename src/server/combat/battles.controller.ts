import { Controller } from '@nestjs/common';
import type { BattleSetupView, BestiaryProgress } from '../../api/battles.ts';
import type { RunTicket } from '../../api/runs.ts';
import type { Losses } from '../../rules/combat/aftermath.ts';
import { Route, type Call } from '../http/route.ts';
import { BattlesService } from './battles.service.ts';

@Controller()
export class BattlesController {
  constructor(private readonly battles: BattlesService) {}

  @Route('GET /api/app/bestiary')
  progress({ player }: Call<'GET /api/app/bestiary'>): Promise<BestiaryProgress> {
    return this.battles.progressOf(player);
  }

  @Route('GET /api/app/battles/setup')
  setUp({ player, query }: Call<'GET /api/app/battles/setup'>): Promise<BattleSetupView> {
    return this.battles.setUp(player, query.hears);
  }

  @Route('POST /api/app/battles')
  start({ player, headers, body }: Call<'POST /api/app/battles'>): Promise<RunTicket> {
    return this.battles.start(player, body, headers['idempotency-key']);
  }

  @Route('POST /api/app/battles/:id/forfeit')
  forfeit({ player, params }: Call<'POST /api/app/battles/:id/forfeit'>): Promise<{ losses: Losses | null }> {
    return this.battles.forfeit(player, params.id);
  }
}
