import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import type { ReviewSettings } from '../../../api/memory.ts';
import { PlayerRow } from '../../players/player.entity.ts';

/** A player who has changed nothing has no row. */
@Entity('review_settings')
export class ReviewSettingsRow implements ReviewSettings {
  @ForeignKey(() => PlayerRow, { onDelete: 'CASCADE' })
  @PrimaryColumn('uuid')
  playerId!: string;

  @Column('text', { nullable: true }) timeZone!: string | null;
  @Column('integer') newWordsPerDay!: number;
  @Column('jsonb', { nullable: true }) deckIds!: string[] | null;
}
