import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { PlayerRow } from './player.entity.ts';

@Entity('sessions')
export class SessionRow {
  /** Only the hash is kept, so that a copy of the database signs nobody in. */
  @PrimaryColumn('text') tokenHash!: string;

  @Index()
  @ForeignKey(() => PlayerRow, { onDelete: 'CASCADE' })
  @Column('uuid')
  playerId!: string;

  @Column('timestamptz') createdAt!: Date;
}
