import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import type { Localized } from '../../rules/language.ts';
import { PlayerRow } from '../players/player.entity.ts';

@Entity('decks')
export class DeckRow {
  @PrimaryColumn('text') id!: string;

  /** Null for a built-in deck, and for one whose owner was deleted. */
  @Index()
  @ForeignKey(() => PlayerRow, { onDelete: 'CASCADE' })
  @Column('uuid', { nullable: true })
  ownerId!: string | null;

  /** Every player may use it. */
  @Column('boolean', { default: false }) builtIn!: boolean;
  @Column('jsonb') names!: Localized;
  @Column('text', { nullable: true }) koreanName!: string | null;
  @Column('integer') position!: number;
  @Column('boolean') retired!: boolean;
  /** The one that changes go into: see `queries.ts`. */
  @Column('integer', { default: 0 }) edition!: number;
  /** The dictionary that its words were last linked with, or seeded from if it is built in: see `linking.ts`. */
  @Column('text', { nullable: true, select: false }) dictionaryVersion?: string | null;
}
