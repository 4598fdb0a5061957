import { Controller } from '@nestjs/common';
import type { RunTicket } from '../../../api/runs.ts';
import type { QuizRound } from '../../../api/site-activities.ts';
import { Route, type Call } from '../../http/route.ts';
import { FestivalService } from './festival.service.ts';
import { QuizService } from './quiz.service.ts';

@Controller()
export class ActivitiesController {
  constructor(
    private readonly quiz: QuizService,
    private readonly festival: FestivalService,
  ) {}

  @Route('POST /api/app/sites/:id/quiz-rounds')
  deal({ player, params, body }: Call<'POST /api/app/sites/:id/quiz-rounds'>): Promise<QuizRound> {
    return this.quiz.deal(player, params.id, body.language);
  }

  @Route('POST /api/app/quiz-rounds/:id/answers')
  answer({ player, params, body }: Call<'POST /api/app/quiz-rounds/:id/answers'>): Promise<QuizRound> {
    return this.quiz.answer(player, params.id, body);
  }

  @Route('GET /api/app/sites/:id/prizes')
  prizes({ player, params }: Call<'GET /api/app/sites/:id/prizes'>): Promise<number[]> {
    return this.festival.heldBy(player, params.id);
  }

  @Route('POST /api/app/sites/:id/festival-runs')
  issue({ player, params, body }: Call<'POST /api/app/sites/:id/festival-runs'>): Promise<RunTicket> {
    return this.festival.issue(player, params.id, body);
  }
}
