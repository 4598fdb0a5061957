import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import type { DailyQuest } from '../../rules/quests/daily.ts';
import type { Progress } from '../../rules/quests/progress.ts';
import type { Reward } from '../../rules/quests/quest.ts';
import { PlayerRow } from '../players/player.entity.ts';

/** One place of a player's board. The quest is stored whole, so that learning a word does not change it. */
@Entity('daily_quests')
export class DailyQuestRow {
  @ForeignKey(() => PlayerRow, { onDelete: 'CASCADE' })
  @PrimaryColumn('uuid')
  playerId!: string;

  @PrimaryColumn('integer') place!: number;
  @Column('uuid') id!: string;
  /** When it was dealt or last changed. */
  @Column('integer') day!: number;
  @Column('jsonb') quest!: DailyQuest;
  /** Before any wrong try. */
  @Column('jsonb') reward!: Reward;
  @Column('jsonb') progress!: Progress;
}

/** A step with no row is unread. */
@Entity('story_steps')
export class StoryStepRow {
  @ForeignKey(() => PlayerRow, { onDelete: 'CASCADE' })
  @PrimaryColumn('uuid')
  playerId!: string;

  @PrimaryColumn('text') stepKey!: string;
  @Column('jsonb') progress!: Progress;
}
