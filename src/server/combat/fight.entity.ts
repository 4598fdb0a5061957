import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import type { Tally } from '../../content/combat/phrases.ts';
import type { Hero } from '../../rules/character/hero.ts';
import type { Matchup, Round, Winner } from '../../rules/combat/fight.ts';
import type { AttackType, MonsterKey } from '../../rules/combat/monster.ts';
import { CharacterRow } from '../character/character.entity.ts';

/** Holds no text, so it can be told in either language. Holds its rounds, so it outlasts a change of rules. */
export interface FightRecord {
  readonly seed: number;
  readonly matchup: Matchup;
  readonly hpMax: number;
  readonly rounds: readonly Round[];
  readonly heroAfter: Hero;
}

@Entity('fights')
@Index(['characterId', 'position'], { unique: true })
export class FightRow {
  @PrimaryColumn('uuid') id!: string;

  @ForeignKey(() => CharacterRow, { onDelete: 'CASCADE' })
  @Column('uuid')
  characterId!: string;

  /** See `readPage`. */
  @Column('integer') position!: number;
  @Column('timestamptz') createdAt!: Date;
  @Column('text') monsterKey!: MonsterKey;
  @Column('text') attackType!: AttackType;
  @Column('text') winner!: Winner;
  @Column('json') tally!: Tally & { readonly typed?: true };
  /** The bulk of the row, which the history does not read. Null for a typed battle, whose run holds the detail. */
  @Column('json') record!: FightRecord | null;
}

/** The database gives a fight its position. */
export type StoredFight = Omit<FightRow, 'position'>;

export type QuickFight = StoredFight & { readonly record: FightRecord };
