import { Module } from '@nestjs/common';
import { Attempts } from './attempts.ts';
import { PlayerHooks } from './player-hooks.ts';
import { PlayersController } from './players.controller.ts';
import { PlayersService } from './players.service.ts';

@Module({
  controllers: [PlayersController],
  providers: [PlayersService, PlayerHooks, Attempts],
  exports: [PlayersService, PlayerHooks, Attempts],
})
export class PlayersModule {}
