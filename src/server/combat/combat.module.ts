import { Module } from '@nestjs/common';
import { CharacterModule } from '../character/character.module.ts';
import { providePlayerData } from '../players/player-hooks.ts';
import { PlayersModule } from '../players/players.module.ts';
import { CombatHooks } from './combat-hooks.ts';
import { CombatController } from './combat.controller.ts';
import { CombatService } from './combat.service.ts';
import { combatPlayerData } from './player-data.ts';

@Module({
  imports: [PlayersModule, CharacterModule],
  controllers: [CombatController],
  providers: [providePlayerData(combatPlayerData), CombatService, CombatHooks],
  exports: [CombatHooks],
})
export class CombatModule {}
