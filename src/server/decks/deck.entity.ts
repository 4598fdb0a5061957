import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import type { Localized } from '../../rules/language.ts';
import { PlayerRow } from '../players/player.entity.ts';

@Entity('decks')
export class DeckRow {
  @PrimaryColumn('text') id!: string;

  /** Null for a built-in deck, which every player may use. */
  @Index()
  @ForeignKey(() => PlayerRow, { onDelete: 'CASCADE' })
  @Column('uuid', { nullable: true })
  ownerId!: string | null;

  @Column('jsonb') names!: Localized;
  @Column('text', { nullable: true }) koreanName!: string | null;
  @Column('integer') position!: number;
  @Column('boolean') retired!: boolean;
}
