import { Module } from '@nestjs/common';
import { CombatModule } from '../combat/combat.module.ts';
import { providePlayerData } from '../players/player-hooks.ts';
import { PlayersModule } from '../players/players.module.ts';
import { WorldStore } from './world-store.ts';
import { Explorers } from './explorers.ts';
import { LairsService } from './lairs.service.ts';
import { OverviewService } from './overview.service.ts';
import { WorldHooks } from './world-hooks.ts';
import { SitesService } from './sites.service.ts';
import { WorldClock } from './world-clock.ts';
import { WorldController } from './world.controller.ts';
import { worldPlayerData } from './player-data.ts';

@Module({
  imports: [PlayersModule, CombatModule],
  controllers: [WorldController],
  providers: [
    providePlayerData(worldPlayerData),
    WorldStore,
    Explorers,
    LairsService,
    OverviewService,
    WorldHooks,
    SitesService,
    WorldClock,
  ],
  exports: [WorldStore, Explorers, WorldHooks, SitesService, WorldClock],
})
export class WorldModule {}
