import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import type { KeyRecords } from '../../../rules/learning/progress/keys.ts';
import { PlayerRow } from '../../players/player.entity.ts';

@Entity('key_records')
export class KeyRecordsRow {
  @ForeignKey(() => PlayerRow, { onDelete: 'CASCADE' })
  @PrimaryColumn('uuid')
  playerId!: string;

  @Column('jsonb') records!: KeyRecords;
}
