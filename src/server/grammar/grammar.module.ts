import { Module } from '@nestjs/common';
import { CharacterModule } from '../character/character.module.ts';
import { CombatHooks } from '../combat/combat-hooks.ts';
import { CombatModule } from '../combat/combat.module.ts';
import { DecksModule } from '../decks/decks.module.ts';
import { LearningHooks } from '../learning/learning-hooks.ts';
import { LearningModule } from '../learning/learning.module.ts';
import { providePlayerData } from '../players/player-hooks.ts';
import { PlayersModule } from '../players/players.module.ts';
import { CourseService } from './course.service.ts';
import { GrammarController } from './grammar.controller.ts';
import { grammarPlayerData } from './player-data.ts';
import { RoundsService } from './rounds.service.ts';

@Module({
  imports: [PlayersModule, CharacterModule, DecksModule, CombatModule, LearningModule],
  controllers: [GrammarController],
  providers: [providePlayerData(grammarPlayerData), CourseService, RoundsService],
})
export class GrammarModule {
  constructor(learning: LearningHooks, combat: CombatHooks, courses: CourseService) {
    learning.due.add((playerId) => courses.countDue(playerId));
    combat.conjugates.add((playerId) => courses.hasStudied(playerId, ['present', 'past']));
  }
}
