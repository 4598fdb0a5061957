import { Controller } from '@nestjs/common';
import type {
  GrammarRound,
  GrammarToday,
  LevelHeld,
  PointPage,
  PointStanding,
  PublicPoint,
} from '../../api/grammar.ts';
import { GRAMMAR_POINTS } from '../../content/grammar/index.ts';
import { type Call, Route } from '../http/route.ts';
import { CourseService } from './course.service.ts';
import { publicPointOf } from './points.ts';
import { RoundsService } from './rounds.service.ts';

@Controller()
export class GrammarController {
  constructor(
    private readonly courses: CourseService,
    private readonly rounds: RoundsService,
  ) {}

  @Route('GET /api/grammar')
  points(): PublicPoint[] {
    return GRAMMAR_POINTS.map(publicPointOf);
  }

  @Route('GET /api/app/grammar')
  course({ player }: Call<'GET /api/app/grammar'>): Promise<PointStanding[]> {
    return this.courses.course(player.id);
  }

  @Route('GET /api/app/grammar/:id')
  page({ player, params }: Call<'GET /api/app/grammar/:id'>): Promise<PointPage> {
    return this.courses.page(player.id, params.id);
  }

  @Route('GET /api/app/review/grammar')
  today({ player }: Call<'GET /api/app/review/grammar'>): Promise<GrammarToday> {
    return this.courses.today(player.id);
  }

  @Route('GET /api/app/progress/levels')
  levels({ player }: Call<'GET /api/app/progress/levels'>): Promise<LevelHeld[]> {
    return this.courses.levels(player.id);
  }

  @Route('POST /api/app/grammar-rounds')
  deal({ player, body }: Call<'POST /api/app/grammar-rounds'>): Promise<GrammarRound> {
    return this.rounds.deal(player, body);
  }

  @Route('POST /api/app/grammar-rounds/:id/answers')
  answer({ player, params, body }: Call<'POST /api/app/grammar-rounds/:id/answers'>): Promise<GrammarRound> {
    return this.rounds.answer(player, params.id, body);
  }
}
