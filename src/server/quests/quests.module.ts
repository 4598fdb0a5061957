import { Module } from '@nestjs/common';
import { CharacterModule } from '../character/character.module.ts';
import { CombatHooks } from '../combat/combat-hooks.ts';
import { CombatModule } from '../combat/combat.module.ts';
import { providePlayerData } from '../players/player-hooks.ts';
import { PlayersModule } from '../players/players.module.ts';
import { AchievementsService } from './achievements.service.ts';
import { questsPlayerData } from './player-data.ts';
import { QuestsController } from './quests.controller.ts';
import { QuestsService } from './quests.service.ts';

@Module({
  imports: [PlayersModule, CharacterModule, CombatModule],
  controllers: [QuestsController],
  providers: [providePlayerData(questsPlayerData), QuestsService, AchievementsService],
})
export class QuestsModule {
  constructor(combat: CombatHooks, quests: QuestsService) {
    combat.won.add(async (manager, { playerId, monster, summary }) => {
      const news = await quests.recordWin(manager, playerId, {
        monster: monster.key,
        strikes: summary.battle.strikes,
      });
      return news.length > 0 ? { quests: news } : {};
    });
  }
}
