import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Language } from '../../rules/language.ts';

@Entity('players')
export class PlayerRow {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') name!: string;
  @Column('text') language!: Language;
  @Column('timestamptz') createdAt!: Date;
}
