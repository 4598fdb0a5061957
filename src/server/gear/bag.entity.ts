import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { CharacterRow } from '../character/character.entity.ts';

/** A hero with no row has no gear. What is worn is in the hero's own row. */
@Entity('gear_bags')
export class BagRow {
  @ForeignKey(() => CharacterRow, { onDelete: 'CASCADE' })
  @PrimaryColumn('uuid')
  characterId!: string;

  @Column('jsonb') owned!: readonly string[];
  @Column('jsonb') sold!: readonly string[];
  /** See `dropOf`. */
  @Column('integer') dryWins!: number;
}
