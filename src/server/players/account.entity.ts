import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { PlayerRow } from './player.entity.ts';

/** What lets a player sign in. A player without one is a guest. */
@Entity('accounts')
export class AccountRow {
  @ForeignKey(() => PlayerRow, { onDelete: 'CASCADE' })
  @PrimaryColumn('uuid')
  playerId!: string;

  /** As it was typed. Other players never see it. */
  @Column('text') name!: string;

  @Index({ unique: true })
  @Column('text')
  nameKey!: string;

  @Column('text') passwordHash!: string;
  @Column('text') recoveryHash!: string;
  @Column('timestamptz') createdAt!: Date;
}
