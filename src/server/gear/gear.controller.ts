import { Controller } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { Deal } from '../../api/gear.ts';
import type { Bag } from '../../rules/gear/bag.ts';
import { Route, type Call } from '../http/route.ts';
import { readBag } from './bags.ts';
import { GearService } from './gear.service.ts';

@Controller()
export class GearController {
  constructor(
    private readonly gear: GearService,
    private readonly dataSource: DataSource,
  ) {}

  @Route('GET /api/app/gear')
  async read({ player }: Call<'GET /api/app/gear'>): Promise<Bag> {
    return (await readBag(this.dataSource.manager, player.id)).bag;
  }

  @Route('POST /api/app/gear/purchases')
  buy({ player, body, headers }: Call<'POST /api/app/gear/purchases'>): Promise<Deal> {
    return this.gear.deal(player.id, 'bought', body.piece, headers['idempotency-key']);
  }

  @Route('POST /api/app/gear/sales')
  sell({ player, body, headers }: Call<'POST /api/app/gear/sales'>): Promise<Deal> {
    return this.gear.deal(player.id, 'sold', body.piece, headers['idempotency-key']);
  }

  @Route('PUT /api/app/gear/worn')
  async wear({ player, body }: Call<'PUT /api/app/gear/worn'>): Promise<{ gear: string[] }> {
    return { gear: await this.gear.setWorn(player.id, body.piece, body.isWorn) };
  }
}
