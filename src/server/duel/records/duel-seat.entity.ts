import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import type { DuelResult, RatingChange } from '../../../api/duel.ts';
import type { Seat } from '../../../rules/duel/plan.ts';
import type { RunSummary } from '../../../rules/runs/summary.ts';
import { CharacterRow } from '../../character/character.entity.ts';
import { DuelRow } from './duel.entity.ts';

/** One person's side of a finished duel. */
@Entity('duel_seats')
@Index(['characterId', 'position'], { unique: true })
export class DuelSeatRow {
  @ForeignKey(() => DuelRow, { onDelete: 'CASCADE' })
  @PrimaryColumn('uuid')
  duelId!: string;

  @PrimaryColumn('integer') seat!: Seat;

  @ForeignKey(() => CharacterRow, { onDelete: 'CASCADE' })
  @Column('uuid')
  characterId!: string;

  /** Among this character's duels, from 1. */
  @Column('integer') position!: number;
  /** Before the duel. */
  @Column('integer', { nullable: true }) rating!: number | null;
  @Column('json', { nullable: true }) ratingChange!: RatingChange | null;
  @Column('json') rewards!: DuelResult['rewards'];
  @Column('json') summary!: RunSummary;
  /** The summary, whose column then holds only what SQL reads. Null in older rows. Read the row with `unpacked`. */
  @Column('bytea', { nullable: true }) packed?: Buffer | null;
}
