import { Controller } from '@nestjs/common';
import type { AchievementView, QuestBoard, QuestView } from '../../api/quests.ts';
import { type Call, Route } from '../http/route.ts';
import { AchievementsService } from './achievements.service.ts';
import { QuestsService } from './quests.service.ts';

@Controller()
export class QuestsController {
  constructor(
    private readonly quests: QuestsService,
    private readonly achievements: AchievementsService,
  ) {}

  @Route('GET /api/app/quests')
  board({ player }: Call<'GET /api/app/quests'>): Promise<QuestBoard> {
    return this.quests.board(player.id);
  }

  @Route('GET /api/app/quests/waiting')
  async waiting({ player }: Call<'GET /api/app/quests/waiting'>): Promise<{ count: number }> {
    return { count: await this.quests.countWaiting(player.id) };
  }

  @Route('POST /api/app/quests/:id/answers')
  answer({ player, params, body }: Call<'POST /api/app/quests/:id/answers'>): Promise<QuestView> {
    return this.quests.answer(player.id, params.id, body);
  }

  @Route('POST /api/app/quests/:id/give-up')
  giveUp({ player, params }: Call<'POST /api/app/quests/:id/give-up'>): Promise<QuestView> {
    return this.quests.giveUp(player.id, params.id);
  }

  @Route('GET /api/app/achievements')
  list({ player }: Call<'GET /api/app/achievements'>): Promise<AchievementView[]> {
    return this.achievements.list(player.id);
  }

  @Route('POST /api/app/achievements/collect')
  async collect({ player }: Call<'POST /api/app/achievements/collect'>): Promise<{ gold: number }> {
    return { gold: await this.achievements.collect(player.id) };
  }
}
