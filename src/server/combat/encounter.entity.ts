import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import type { MonsterKey } from '../../rules/combat/monster.ts';
import { CharacterRow } from '../character/character.entity.ts';

/** A monster that a hero has faced, in a battle or a quick fight. */
@Entity('encounters')
export class EncounterRow {
  @ForeignKey(() => CharacterRow, { onDelete: 'CASCADE' })
  @PrimaryColumn('uuid')
  characterId!: string;

  @PrimaryColumn('text') monsterKey!: MonsterKey;
  /** In typed battles only. */
  @Column('integer') wins!: number;
}
