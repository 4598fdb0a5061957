import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import type { TestLength, TextSource } from '../../rules/typing/options.ts';
import { PlayerRow } from '../players/player.entity.ts';

/** A text that was issued, until its result comes. */
@Entity('typing_tickets')
@Index(['playerId'])
export class TypingTicketRow {
  @PrimaryColumn('uuid') id!: string;

  @ForeignKey(() => PlayerRow, { onDelete: 'CASCADE' })
  @Column('uuid')
  playerId!: string;

  /** Orders a player's tickets, whatever the clock did. */
  @Column('integer') serial!: number;
  @Column('text') source!: TextSource;
  @Column('text') length!: TestLength;
  @Column('boolean') learnedOnly!: boolean;
  @Column('text') text!: string;
  @Column('timestamptz') issuedAt!: Date;
}

/** What a replay found. Neither the text nor the log is kept. */
@Entity('typing_tests')
@Index(['playerId', 'endedAt'])
@Index(['length', 'endedAt'])
export class TypingTestRow {
  @PrimaryColumn('uuid') id!: string;

  @ForeignKey(() => PlayerRow, { onDelete: 'CASCADE' })
  @Column('uuid')
  playerId!: string;

  @Column('timestamptz') endedAt!: Date;
  @Column('smallint') speed!: number;
  @Column('smallint') rawSpeed!: number;
  @Column('smallint') accuracy!: number;
  @Column('smallint') consistency!: number;
  @Column('smallint') xp!: number;
  @Column('boolean') learnedOnly!: boolean;
  @Column('text') source!: TextSource;
  @Column('text') length!: TestLength;
  /** Milliseconds, by pair of jamo. */
  @Column('json') slowPairs!: Record<string, number>;
}
