import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import type { Day } from '../../../rules/learning/memory/days.ts';
import type { WordState } from '../../../rules/learning/memory/terms.ts';
import type { Synonym } from '../../../rules/learning/memory/word-memory.ts';
import { WordRow } from '../../decks/word.entity.ts';
import { PlayerRow } from '../../players/player.entity.ts';

/** What a word's skills share. A word with no row is new. */
@Entity('word_memories')
@Index(['playerId', 'shownAt'])
@Index('word_memories_checks', ['playerId', 'checkDay'], { where: 'check_day IS NOT NULL' })
export class WordMemoryRow {
  @ForeignKey(() => PlayerRow, { onDelete: 'CASCADE' })
  @PrimaryColumn('uuid')
  playerId!: string;

  @Index()
  @ForeignKey(() => WordRow, { onDelete: 'CASCADE' })
  @PrimaryColumn('text')
  wordId!: string;

  /** The mark if there is one. Stored whole, so that queries can count and filter by it. */
  @Column('text') state!: WordState;
  @Column('jsonb') synonyms!: readonly Synonym[];
  @Column('timestamptz', { nullable: true }) shownAt!: Date | null;
  @Column('integer', { nullable: true }) recalledDay!: Day | null;
  @Column('boolean') learned!: boolean;
  @Column('timestamptz', { nullable: true }) recalledAt!: Date | null;
  @Column('integer', { nullable: true }) checkDay!: Day | null;
}
