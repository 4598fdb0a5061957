import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import type { AchievementView } from '../../api/quests.ts';
import { LANDS } from '../../content/monsters/index.ts';
import { ACHIEVEMENTS } from '../../content/quests/achievements.ts';
import { CHAPTERS } from '../../content/quests/story/index.ts';
import { keysPerMinuteOf } from '../../rules/learning/progress/keys.ts';
import { sum } from '../../rules/lists.ts';
import type { Measure } from '../../rules/quests/achievements.ts';
import { achievementGoldOf } from '../../rules/quests/rewards.ts';
import { QUESTS } from '../../rules/quests/tuning.ts';
import { Ledger } from '../character/ledger.ts';
import { findLedgerKeys } from '../character/queries.ts';
import { Clock } from '../clock.ts';
import { findWins } from '../combat/queries.ts';
import { findStudy } from '../grammar/memories.ts';
import { countsForStreak, findDaysPlayed } from '../learning/progress/activity.ts';
import { countLessonsFinished, countWordsHeard, countWordsLearned } from '../learning/standing.ts';
import { findSteps } from './held-quests.ts';

const ledgerKeyOf = ({ key }: { key: string }): string => `achievement:${key}`;

@Injectable()
export class AchievementsService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly ledger: Ledger,
    private readonly clock: Clock,
  ) {}

  /** Only the ledger records an achievement. Once paid, it stays reached whatever its measure does. */
  async list(playerId: string, manager: EntityManager = this.dataSource.manager): Promise<AchievementView[]> {
    const values = await this.measure(manager, playerId);
    const paid = await findLedgerKeys(manager, playerId, ACHIEVEMENTS.map(ledgerKeyOf));
    return ACHIEVEMENTS.map(({ rank, ...achievement }) => {
      const { goal, measure } = achievement;
      const isCollected = paid.has(ledgerKeyOf(achievement));
      const value = isCollected ? goal : Math.min(goal, values[measure]);
      return { ...achievement, value, gold: achievementGoldOf(rank), isCollected };
    });
  }

  collect(playerId: string): Promise<number> {
    return this.dataSource.transaction(async (manager) => {
      await this.ledger.lock(manager, playerId);
      const due = (await this.list(playerId, manager)).filter(
        (each) => each.value === each.goal && !each.isCollected,
      );
      for (const each of due) {
        const change = { reason: { kind: 'achievement', title: each.title } as const, gold: each.gold };
        await this.ledger.apply(manager, playerId, change, ledgerKeyOf(each));
      }
      return sum(due.map(({ gold }) => gold));
    });
  }

  private async measure(manager: EntityManager, playerId: string): Promise<Record<Measure, number>> {
    const now = this.clock.now();
    const days = await findDaysPlayed(manager, playerId, now);
    const timed = days.filter(({ keys }) => keys.timedHits >= QUESTS.keysForSpeed);
    const { memories } = await findStudy(manager, playerId, now);
    const wins = await findWins(manager, playerId);
    const done = (await findSteps(manager, playerId)).filter(({ progress }) => progress.stage === 'done');
    return {
      words: await countWordsLearned(manager, playerId),
      heard: await countWordsHeard(manager, playerId),
      grammar: [...memories.values()].filter(({ learned }) => learned).length,
      lessons: await countLessonsFinished(manager, playerId),
      speed: Math.max(0, ...timed.map(({ keys }) => keysPerMinuteOf(keys) ?? 0)),
      days: days.filter(countsForStreak).length,
      bosses: LANDS.filter(({ boss }) => (wins.get(boss.key) ?? 0) > 0).length,
      chapters: CHAPTERS.filter(({ steps }) => steps.every(({ key }) => done.some(({ id }) => id === key)))
        .length,
    };
  }
}
