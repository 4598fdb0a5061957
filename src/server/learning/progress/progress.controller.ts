import { Controller } from '@nestjs/common';
import type { Progress } from '../../../api/progress.ts';
import { type Call, Route } from '../../http/route.ts';
import { Learners } from '../learners.ts';
import { describeProgress } from './describe-progress.ts';

@Controller()
export class ProgressController {
  constructor(private readonly learners: Learners) {}

  @Route('GET /api/app/progress')
  async progress({ player }: Call<'GET /api/app/progress'>): Promise<Progress> {
    return describeProgress(await this.learners.find(player));
  }
}
