import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import type { GrammarOutcome, GrammarRoundRequest } from '../../api/grammar.ts';
import type { Answer, Question } from '../../rules/grammar/question.ts';
import type { PointMemory } from '../../rules/grammar/schedule.ts';
import { PlayerRow } from '../players/player.entity.ts';

/** A point with no row is new. A player's rows are few, and are always read together. */
@Entity('grammar_memories')
export class PointMemoryRow {
  @ForeignKey(() => PlayerRow, { onDelete: 'CASCADE' })
  @PrimaryColumn('uuid')
  playerId!: string;

  @PrimaryColumn('text') pointId!: string;
  @Column('jsonb') memory!: PointMemory;
}

/** A player's latest round of one kind. */
@Entity('grammar_rounds')
@Index(['playerId', 'kind'], { unique: true })
export class GrammarRoundRow {
  @PrimaryColumn('uuid') id!: string;

  @ForeignKey(() => PlayerRow, { onDelete: 'CASCADE' })
  @Column('uuid')
  playerId!: string;

  @Column('text') kind!: GrammarRoundRequest['kind'];
  /** The point practised or the kind of drill. Empty for a review. */
  @Column('text') subject!: string;
  @Column('jsonb') questions!: Question[];
  @Column('jsonb') answers!: Answer[];
  /** A first try at the next question that was one key away. */
  @Column('text', { nullable: true }) slip!: string | null;
  /** Study time is counted from here. */
  @Column('timestamptz') askedAt!: Date;
  @Column('jsonb', { nullable: true }) outcome!: GrammarOutcome | null;
}
