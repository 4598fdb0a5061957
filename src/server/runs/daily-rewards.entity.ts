import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { PlayerRow } from '../players/player.entity.ts';

@Entity('daily_rewards')
export class DailyRewardsRow {
  @ForeignKey(() => PlayerRow, { onDelete: 'CASCADE' })
  @PrimaryColumn('uuid')
  playerId!: string;

  /** The UTC day, as `YYYY-MM-DD`. Text, because the driver reads a date in the local time zone. */
  @PrimaryColumn('text') day!: string;
  /** By the keys of the reward rules. */
  @Column('jsonb') timesPaid!: Record<string, number>;
}
