import { Controller } from '@nestjs/common';
import type { Lairs, Region, Site, World } from '../../api/world.ts';
import { Route, type Call } from '../http/route.ts';
import { Explorers } from './explorers.ts';
import { LairsService } from './lairs.service.ts';
import { OverviewService } from './overview.service.ts';
import { SitesService } from './sites.service.ts';

@Controller()
export class WorldController {
  constructor(
    private readonly sites: SitesService,
    private readonly overview: OverviewService,
    private readonly explorers: Explorers,
    private readonly lairs: LairsService,
  ) {}

  @Route('GET /api/sites')
  list({ player, query: { x0, y0, x1, y1 } }: Call<'GET /api/sites'>): Promise<Site[]> {
    const isTold = x0 !== undefined && y0 !== undefined && x1 !== undefined && y1 !== undefined;
    return this.sites.list(player.id, isTold ? { x0, y0, x1, y1 } : undefined);
  }

  @Route('GET /api/sites/:id')
  find({ player, params }: Call<'GET /api/sites/:id'>): Promise<Site> {
    return this.sites.find(player.id, params.id);
  }

  @Route('GET /api/app/world')
  world({ player }: Call<'GET /api/app/world'>): Promise<World> {
    return this.overview.of(player.id);
  }

  @Route('PUT /api/app/world/seen')
  async markSeen({ player, body }: Call<'PUT /api/app/world/seen'>): Promise<Record<string, never>> {
    await this.explorers.markSeen(player.id, body.regions);
    return {};
  }

  @Route('GET /api/app/world/regions')
  regions({ player, query }: Call<'GET /api/app/world/regions'>): Promise<Region[]> {
    return this.sites.regions(player.id, query.at);
  }

  @Route('GET /api/app/world/lairs')
  listLairs({ player }: Call<'GET /api/app/world/lairs'>): Promise<Lairs> {
    return this.lairs.of(player.id);
  }

  @Route('GET /api/app/world/search')
  search({ player, query }: Call<'GET /api/app/world/search'>): Promise<Site[]> {
    return this.sites.search(player.id, query.q);
  }
}
