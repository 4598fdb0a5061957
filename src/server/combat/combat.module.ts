import { Module } from '@nestjs/common';
import { CharacterModule } from '../character/character.module.ts';
import { provideShare } from '../players/player-hooks.ts';
import { PlayersModule } from '../players/players.module.ts';
import { CombatController } from './combat.controller.ts';
import { CombatService } from './combat.service.ts';
import { COMBAT_SHARE } from './player-share.ts';

@Module({
  imports: [PlayersModule, CharacterModule],
  controllers: [CombatController],
  providers: [provideShare(COMBAT_SHARE), CombatService],
})
export class CombatModule {}
