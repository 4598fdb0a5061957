import { Module } from '@nestjs/common';
import { CharacterModule } from '../../character/character.module.ts';
import { DecksModule } from '../../decks/decks.module.ts';
import { RunHooks } from '../../runs/run-hooks.ts';
import { RunsModule } from '../../runs/runs.module.ts';
import { LessonsController } from './lessons.controller.ts';
import { LessonsService } from './lessons.service.ts';
import { recordRun } from './record-work.ts';

@Module({
  imports: [CharacterModule, DecksModule, RunsModule],
  controllers: [LessonsController],
  providers: [LessonsService],
  exports: [LessonsService],
})
export class LessonsModule {
  constructor(hooks: RunHooks) {
    hooks.onVerified(async (manager, play) => {
      await recordRun(manager, play);
      return {};
    });
  }
}
