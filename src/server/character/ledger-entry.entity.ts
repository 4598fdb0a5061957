import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { CharacterRow } from './character.entity.ts';

@Entity('ledger_entries')
export class LedgerEntryRow {
  @ForeignKey(() => CharacterRow, { onDelete: 'CASCADE' })
  @PrimaryColumn('uuid')
  characterId!: string;

  /** What caused the change, such as `run:<id>`. */
  @PrimaryColumn('text') sourceKey!: string;
  @Column('integer') xp!: number;
  @Column('integer') mana!: number;
  @Column('integer') gold!: number;
  @Column('timestamptz') createdAt!: Date;
}
