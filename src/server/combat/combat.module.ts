import { Module } from '@nestjs/common';
import { CharacterModule } from '../character/character.module.ts';
import { providePlayerData } from '../players/player-hooks.ts';
import { PlayersModule } from '../players/players.module.ts';
import { RunHooks } from '../runs/run-hooks.ts';
import { RunsModule } from '../runs/runs.module.ts';
import { BattlesController } from './battles.controller.ts';
import { BattlesService } from './battles.service.ts';
import { Bestiary } from './bestiary.ts';
import { CombatHooks } from './combat-hooks.ts';
import { CombatController } from './combat.controller.ts';
import { CombatService } from './combat.service.ts';
import { combatPlayerData } from './player-data.ts';
import { Settlements } from './settlements.ts';

@Module({
  imports: [PlayersModule, CharacterModule, RunsModule],
  controllers: [CombatController, BattlesController],
  providers: [
    providePlayerData(combatPlayerData),
    CombatService,
    BattlesService,
    Bestiary,
    Settlements,
    CombatHooks,
  ],
  exports: [CombatHooks, Bestiary],
})
export class CombatModule {
  constructor(runs: RunHooks, settlements: Settlements) {
    runs.ownRules.add((plan) => settlements.rulesOf(plan));
  }
}
