import { Module } from '@nestjs/common';
import { PlayersController } from './players.controller.ts';
import { PlayersService } from './players.service.ts';

@Module({ controllers: [PlayersController], providers: [PlayersService], exports: [PlayersService] })
export class PlayersModule {}
