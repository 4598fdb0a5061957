import { Controller } from '@nestjs/common';
import type { DueReviews, ReviewSettings, ReviewSummary, TrackedWord } from '../../../api/memory.ts';
import type { RunTicket } from '../../../api/runs.ts';
import { sum } from '../../../rules/lists.ts';
import { type Call, Route } from '../../http/route.ts';
import { LearningHooks } from '../learning-hooks.ts';
import { ReviewService } from './review.service.ts';
import { WordsService } from './words.service.ts';

@Controller()
export class MemoryController {
  constructor(
    private readonly review: ReviewService,
    private readonly words: WordsService,
    private readonly hooks: LearningHooks,
  ) {}

  @Route('GET /api/app/review')
  summary({ player, query }: Call<'GET /api/app/review'>): Promise<ReviewSummary> {
    return this.review.summarise(player, query);
  }

  @Route('GET /api/app/review/due')
  async due({ player, query }: Call<'GET /api/app/review/due'>): Promise<DueReviews> {
    const parts = [await this.review.countDue(player, query), ...(await this.hooks.due.call(player.id))];
    const waits = parts.flatMap(({ nextInMs }) => nextInMs ?? []);
    return {
      count: sum(parts.map(({ count }) => count)),
      nextInMs: waits.length > 0 ? Math.min(...waits) : null,
    };
  }

  @Route('POST /api/app/review/runs')
  issue({ player, body }: Call<'POST /api/app/review/runs'>): Promise<RunTicket> {
    return this.review.issue(player, body);
  }

  @Route('GET /api/app/review/settings')
  settings({ player }: Call<'GET /api/app/review/settings'>): Promise<ReviewSettings> {
    return this.review.settingsOf(player);
  }

  @Route('PATCH /api/app/review/settings')
  changeSettings({ player, body }: Call<'PATCH /api/app/review/settings'>): Promise<ReviewSettings> {
    return this.review.changeSettings(player, body);
  }

  @Route('GET /api/app/words')
  search({ player, query }: Call<'GET /api/app/words'>): Promise<TrackedWord[]> {
    return this.words.search(player, query);
  }

  @Route('GET /api/app/words/:id')
  word({ player, params }: Call<'GET /api/app/words/:id'>): Promise<TrackedWord> {
    return this.words.find(player, params.id);
  }

  @Route('PUT /api/app/word-marks')
  mark({ player, body }: Call<'PUT /api/app/word-marks'>): Promise<TrackedWord[]> {
    return this.words.mark(player, body.wordIds, body.mark);
  }

  @Route('POST /api/app/words/:id/synonyms')
  addSynonym({ player, params, body }: Call<'POST /api/app/words/:id/synonyms'>): Promise<TrackedWord> {
    return this.words.addSynonym(player, params.id, body);
  }

  @Route('DELETE /api/app/words/:id/synonyms')
  removeSynonym({ player, params, query }: Call<'DELETE /api/app/words/:id/synonyms'>): Promise<TrackedWord> {
    return this.words.removeSynonym(player, params.id, query);
  }
}
