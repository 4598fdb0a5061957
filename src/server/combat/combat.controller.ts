import { Controller } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { BestiaryEntry, Fight, FightOutcome, Monster, PastFight } from '../../api/combat.ts';
import { MONSTERS, QUICK_MONSTERS } from '../../content/monsters/index.ts';
import { Route, type Call } from '../http/route.ts';
import { CombatService } from './combat.service.ts';
import { describeFight, describeOutcome, describePastFight } from './describe-fight.ts';
import { describeMonster } from './monsters.ts';
import { findFight, listFights } from './stored-fights.ts';

@Controller()
export class CombatController {
  constructor(
    private readonly combat: CombatService,
    private readonly dataSource: DataSource,
  ) {}

  @Route('GET /api/monsters')
  monsters(): Monster[] {
    return QUICK_MONSTERS.map(describeMonster);
  }

  @Route('GET /api/bestiary')
  bestiary(): BestiaryEntry[] {
    return MONSTERS.map((monster) => {
      const { koreanName, boss, land } = monster;
      return { ...describeMonster(monster), korean: koreanName, boss, land };
    });
  }

  @Route('POST /api/combat/start')
  async start({ player, headers, body }: Call<'POST /api/combat/start'>): Promise<FightOutcome> {
    return describeOutcome(player, await this.combat.start(player.id, body, headers['idempotency-key']));
  }

  @Route('GET /api/combat/history')
  async history({ player, query }: Call<'GET /api/combat/history'>): Promise<PastFight[]> {
    const fights = await listFights(this.dataSource.manager, player.id, query);
    return fights.map((fight) => describePastFight(player, fight));
  }

  @Route('GET /api/app/fights/:id')
  async replay({ player, params }: Call<'GET /api/app/fights/:id'>): Promise<Fight> {
    return describeFight(player, await findFight(this.dataSource.manager, player.id, params.id));
  }
}
