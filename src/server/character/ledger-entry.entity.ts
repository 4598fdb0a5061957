import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import type { LedgerReason } from '../../api/ledger.ts';
import { CharacterRow } from './character.entity.ts';

@Entity('ledger_entries')
@Index(['characterId', 'position'], { unique: true })
export class LedgerEntryRow {
  @ForeignKey(() => CharacterRow, { onDelete: 'CASCADE' })
  @PrimaryColumn('uuid')
  characterId!: string;

  /** What caused the change, such as `run:<id>`. */
  @PrimaryColumn('text') sourceKey!: string;
  /** See `readPage`. */
  @Column('integer') position!: number;
  @Column('jsonb') reason!: LedgerReason;
  @Column('integer') xp!: number;
  @Column('integer') mana!: number;
  @Column('integer') gold!: number;
  @Column('timestamptz') createdAt!: Date;
}
