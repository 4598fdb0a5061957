import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { PlayerRow } from '../../players/player.entity.ts';

@Entity('first_visits')
export class FirstVisitRow {
  @ForeignKey(() => PlayerRow, { onDelete: 'CASCADE' })
  @PrimaryColumn('uuid')
  playerId!: string;

  /** Null for someone who took the placement run without being asked. */
  @Column('boolean', { nullable: true }) readsHangeul!: boolean | null;
  /** When they first played the placement run to its end. */
  @Column('timestamptz', { nullable: true }) placedAt!: Date | null;
}
