import { Module } from '@nestjs/common';
import { CharacterModule } from '../character/character.module.ts';
import { DecksModule } from '../decks/decks.module.ts';
import { ResultsService } from './results.service.ts';
import { RunHooks } from './run-hooks.ts';
import { RunsController } from './runs.controller.ts';
import { TicketsService } from './tickets.service.ts';

@Module({
  imports: [CharacterModule, DecksModule],
  controllers: [RunsController],
  providers: [TicketsService, ResultsService, RunHooks],
  exports: [TicketsService, RunHooks],
})
export class RunsModule {}
