import { Module } from '@nestjs/common';
import { CharacterModule } from '../character/character.module.ts';
import { providePlayerData } from '../players/player-hooks.ts';
import { PlayersModule } from '../players/players.module.ts';
import { GearController } from './gear.controller.ts';
import { GearService } from './gear.service.ts';
import { gearPlayerData } from './player-data.ts';

@Module({
  imports: [PlayersModule, CharacterModule],
  controllers: [GearController],
  providers: [providePlayerData(gearPlayerData), GearService],
})
export class GearModule {}
