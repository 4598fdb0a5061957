import { Module } from '@nestjs/common';
import { Atlas } from './atlas.ts';
import { Explorers } from './explorers.ts';
import { OverviewService } from './overview.service.ts';
import { SiteHooks } from './site-hooks.ts';
import { SitesService } from './sites.service.ts';
import { WorldController } from './world.controller.ts';

@Module({
  controllers: [WorldController],
  providers: [Atlas, Explorers, OverviewService, SiteHooks, SitesService],
  exports: [Atlas, Explorers, SiteHooks, SitesService],
})
export class WorldModule {}
