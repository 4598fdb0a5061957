import { Check, Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import type { Look } from '../../rules/character/look.ts';
import type { Stats } from '../../rules/character/stats.ts';
import { PlayerRow } from '../players/player.entity.ts';

@Entity('characters')
@Check('characters_no_debt', 'gold >= 0 AND mana >= 0')
export class CharacterRow {
  /** A player has one character, which shares their id. */
  @ForeignKey(() => PlayerRow, { onDelete: 'CASCADE' })
  @PrimaryColumn('uuid')
  id!: string;

  @Column('integer') level!: number;
  @Column('integer') xp!: number;
  @Column('integer') statPoints!: number;
  @Column('integer') gold!: number;
  @Column('integer') mana!: number;
  @Column('integer') hp!: number;
  /** As it was at `enduranceSince`. What has come back since is read from the clock. */
  @Column('integer') endurance!: number;
  @Column('timestamptz') enduranceSince!: Date;
  @Column('jsonb') stats!: Stats;
  @Column('boolean', { default: true }) canReassign!: boolean;
  /** Kept with the hero, so that a fight needs no other query. */
  @Column('jsonb', { default: [] }) gear!: readonly string[];
  @Column('jsonb', { nullable: true }) look!: Look | null;
}
