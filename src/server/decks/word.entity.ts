import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import type { PartOfSpeech } from '../../content/words/deck.ts';
import type { Word } from '../../rules/words/word.ts';
import { DeckRow } from './deck.entity.ts';

@Entity('words')
@Index(['deckId', 'position'])
export class WordRow implements Word {
  @PrimaryColumn('text') id!: string;

  @ForeignKey(() => DeckRow, { onDelete: 'CASCADE' })
  @Column('text')
  deckId!: string;

  @Column('integer') position!: number;
  @Column('text') korean!: string;
  @Column('jsonb') koreanVariants!: Word['koreanVariants'];
  @Column('jsonb') meanings!: Word['meanings'];
  @Column('text', { nullable: true }) partOfSpeech!: PartOfSpeech | null;
  /** No longer dealt, but kept for the progress that refers to it. */
  @Column('boolean') retired!: boolean;
}
