import { Module } from '@nestjs/common';
import { CharacterModule } from '../character/character.module.ts';
import { DecksModule } from '../decks/decks.module.ts';
import { ResultsService } from './results.service.ts';
import { RunsController } from './runs.controller.ts';
import { TicketsService } from './tickets.service.ts';

@Module({
  imports: [CharacterModule, DecksModule],
  controllers: [RunsController],
  providers: [TicketsService, ResultsService],
})
export class RunsModule {}
