import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import type { QuestAttempt, QuestBoard, QuestNews, QuestView } from '../../api/quests.ts';
import { GRAMMAR_POINTS } from '../../content/grammar/index.ts';
import { MONSTERS } from '../../content/monsters/index.ts';
import { CLUES } from '../../content/quests/templates/hunts.ts';
import { TEMPLATES } from '../../content/quests/templates/index.ts';
import { type Day, dayOf } from '../../rules/learning/memory/days.ts';
import { at } from '../../rules/lists.ts';
import { dealDaily, grammarFollowed, makesWay, type Reader } from '../../rules/quests/daily.ts';
import {
  answer,
  fulfils,
  giveUpDaily,
  giveUpStep,
  type Progress,
  UNREAD,
  type Victory,
  win,
} from '../../rules/quests/progress.ts';
import { dailyRewardOf, rewardLeft } from '../../rules/quests/rewards.ts';
import { QUESTS } from '../../rules/quests/tuning.ts';
import { ApiError } from '../api-error.ts';
import { Ledger } from '../character/ledger.ts';
import { Clock } from '../clock.ts';
import { findWins } from '../combat/queries.ts';
import { findStudy } from '../grammar/memories.ts';
import { findSettings } from '../learning/memory/settings.ts';
import { findHeadwordsMet } from '../learning/standing.ts';
import { Random, SEEDS } from '../random.ts';
import { describeChapters, describeQuest } from './describe-quests.ts';
import {
  findDaily,
  findQuests,
  findSteps,
  type HeldDaily,
  type HeldQuest,
  saveQuest,
} from './held-quests.ts';

const COURSE = GRAMMAR_POINTS.map(({ id }) => id);
const PLACES = Array.from({ length: QUESTS.aDay }, (_, place) => place);

function staying(daily: readonly HeldDaily[], today: Day): HeldDaily[] {
  return daily.filter(({ progress, day }) => !makesWay(progress, day, today));
}

@Injectable()
export class QuestsService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly ledger: Ledger,
    private readonly clock: Clock,
    private readonly random: Random,
  ) {}

  board(playerId: string): Promise<QuestBoard> {
    return this.dataSource.transaction(async (manager) => {
      const { level } = await this.ledger.lock(manager, playerId);
      await this.deal(manager, playerId, level);
      const daily = await findDaily(manager, playerId);
      return {
        daily: daily.map(describeQuest),
        chapters: describeChapters(await findSteps(manager, playerId)),
      };
    });
  }

  /** Deals nothing, so that the quests fit what the player knows by the time that they look. */
  async countWaiting(playerId: string): Promise<number> {
    const { manager } = this.dataSource;
    const kept = staying(await findDaily(manager, playerId), await this.today(manager, playerId));
    const held = [...kept, ...(await findSteps(manager, playerId))];
    return QUESTS.aDay - kept.length + held.filter(({ progress }) => progress.stage === 'reading').length;
  }

  answer(playerId: string, id: string, attempt: QuestAttempt): Promise<QuestView> {
    return this.change(playerId, id, ({ quest, progress }) =>
      attempt.misses === progress.misses ? answer(quest, progress, attempt.answer) : progress,
    );
  }

  giveUp(playerId: string, id: string): Promise<QuestView> {
    return this.change(playerId, id, ({ place, quest, progress }) =>
      place === undefined ? giveUpStep(quest, progress) : giveUpDaily(progress),
    );
  }

  /** A quest that is not yet understood keeps the win, but makes no news, which would give its solution away. */
  async recordWin(manager: EntityManager, playerId: string, victory: Victory): Promise<QuestNews[]> {
    const news: QuestNews[] = [];
    for (const held of await findQuests(manager, playerId)) {
      const { id, quest, progress } = held;
      if (progress.stage === 'done' || quest.hunt?.monster !== victory.monster) continue;
      const isWon = fulfils(victory, quest.hunt);
      if (isWon) await this.advance(manager, playerId, held, win(progress));
      const reward = isWon ? rewardLeft(held.reward, progress) : null;
      if (progress.stage === 'hunting')
        news.push({ id, giver: quest.giver, reward, attack: quest.hunt.attack });
    }
    return news;
  }

  private change(playerId: string, id: string, step: (held: HeldQuest) => Progress): Promise<QuestView> {
    return this.dataSource.transaction(async (manager) => {
      await this.ledger.lock(manager, playerId);
      const found = (await findQuests(manager, playerId)).find((each) => each.id === id);
      if (!found)
        throw new ApiError('quest_not_found', 'This quest has been replaced, or is not reached yet.');
      // In the story, a monster beaten at any time counts.
      const prey = found.place === undefined ? found.quest.hunt?.monster : undefined;
      const hasWon = prey !== undefined && ((await findWins(manager, playerId)).get(prey) ?? 0) > 0;
      const progress = step(hasWon ? { ...found, progress: win(found.progress) } : found);
      if (found.progress.stage !== 'done') await this.advance(manager, playerId, found, progress);
      return describeQuest({ ...found, progress });
    });
  }

  private async advance(
    manager: EntityManager,
    playerId: string,
    held: HeldQuest,
    progress: Progress,
  ): Promise<void> {
    await saveQuest(manager, playerId, { ...held, progress }, await this.today(manager, playerId));
    if (progress.stage !== 'done' || progress.gaveUp) return;
    const reason = { kind: 'quest', isStory: held.place === undefined } as const;
    await this.ledger.apply(
      manager,
      playerId,
      { reason, ...rewardLeft(held.reward, progress) },
      `quest:${held.id}`,
    );
  }

  private async deal(manager: EntityManager, playerId: string, level: number): Promise<void> {
    const today = await this.today(manager, playerId);
    const daily = await findDaily(manager, playerId);
    const kept = staying(daily, today);
    const free = PLACES.filter((place) => kept.every((each) => each.place !== place));
    if (free.length === 0) return;
    const board = {
      kept: kept.map(({ quest }) => quest.template),
      replaced: daily.filter((each) => !kept.includes(each)).map(({ quest }) => quest.template),
    };
    const dealt = dealDaily(
      TEMPLATES,
      await this.readerOf(manager, playerId),
      board,
      this.random.below(SEEDS),
    );
    for (const [index, quest] of dealt.entries()) {
      const held = {
        id: randomUUID(),
        place: at(free, index),
        quest,
        reward: dailyRewardOf(quest, level),
        progress: UNREAD,
      };
      await saveQuest(manager, playerId, held, today);
    }
  }

  private async readerOf(manager: EntityManager, playerId: string): Promise<Reader> {
    const words = new Set(await findHeadwordsMet(manager, playerId));
    const { memories } = await findStudy(manager, playerId, this.clock.now());
    const wins = await findWins(manager, playerId);
    const prey = MONSTERS.map(({ key }) => key).filter((key) => key in CLUES && (wins.get(key) ?? 0) > 0);
    return { words, grammar: grammarFollowed(COURSE, memories.keys(), words.size), prey };
  }

  private async today(manager: EntityManager, playerId: string): Promise<Day> {
    return dayOf(this.clock.now(), (await findSettings(manager, playerId)).timeZone);
  }
}
