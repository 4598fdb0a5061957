import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { GrammarToday, LevelHeld, PointPage, PointStanding } from '../../api/grammar.ts';
import type { DueReviews } from '../../api/memory.ts';
import { GRAMMAR_COURSE } from '../../content/grammar/course.ts';
import { isPointHeld, nextPointOf, reviewQueueOf } from '../../rules/grammar/schedule.ts';
import { redate } from '../../rules/learning/memory/misdated.ts';
import { isWordHeld } from '../../rules/learning/progress/held.ts';
import { LEVELS } from '../../rules/words/word.ts';
import { Clock } from '../clock.ts';
import { DecksService } from '../decks/decks.service.ts';
import { loadMemories } from '../learning/memory/memories.ts';
import { findActivity } from '../learning/progress/activity.ts';
import { findKnownWordIds } from '../learning/standing.ts';
import { findStudy, type Study } from './memories.ts';
import { pageOf, pointOf, standingOf, titleOf } from './points.ts';

@Injectable()
export class CourseService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly decks: DecksService,
    private readonly clock: Clock,
  ) {}

  async course(playerId: string): Promise<PointStanding[]> {
    const study = await this.studyOf(playerId);
    return GRAMMAR_COURSE.map((point) => standingOf(point, study));
  }

  async page(playerId: string, pointId: string): Promise<PointPage> {
    return pageOf(pointOf(pointId), await this.studyOf(playerId));
  }

  async countDue(playerId: string): Promise<DueReviews> {
    const study = await this.studyOf(playerId);
    const { ready, nextInMs } = reviewQueueOf(study.memories, study);
    return { count: ready.length, nextInMs };
  }

  async hasStudied(playerId: string, pointIds: readonly string[]): Promise<boolean> {
    const { memories } = await this.studyOf(playerId);
    return pointIds.every((id) => memories.has(id));
  }

  async today(playerId: string): Promise<GrammarToday> {
    const study = await this.studyOf(playerId);
    const wordIds = new Set(await findKnownWordIds(this.dataSource.manager, playerId));
    const { reviews } = await findActivity(this.dataSource.manager, playerId, study.today);
    const next = nextPointOf(GRAMMAR_COURSE, { ...study, wordIds, reviews });
    return { due: reviewQueueOf(study.memories, study).ready.length, next: next && titleOf(next) };
  }

  async levels(playerId: string): Promise<LevelHeld[]> {
    const { manager } = this.dataSource;
    const study = await this.studyOf(playerId);
    const words = await loadMemories(manager, playerId, await findKnownWordIds(manager, playerId));
    const holdsWord = (id: string): boolean => {
      const memory = words.get(id);
      return memory !== undefined && isWordHeld(redate(memory, study), study.today);
    };
    const holdsPoint = (id: string): boolean => {
      const memory = study.memories.get(id);
      return memory !== undefined && isPointHeld(memory, study.today);
    };
    return LEVELS.map((level) => {
      const shareOf = (
        all: readonly { id: string; level: string | null }[],
        holds: (id: string) => boolean,
      ): LevelHeld['words'] => {
        const ofLevel = all.filter((one) => one.level === level);
        return { held: ofLevel.filter(({ id }) => holds(id)).length, total: ofLevel.length };
      };
      return {
        level,
        words: shareOf(this.decks.builtInWords(), holdsWord),
        grammar: shareOf(GRAMMAR_COURSE, holdsPoint),
      };
    });
  }

  private studyOf(playerId: string): Promise<Study> {
    return findStudy(this.dataSource.manager, playerId, this.clock.now());
  }
}
