import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import type { Forfeit, Stakes } from '../../rules/combat/battle-stakes.ts';
import type { AttackType, MonsterKey } from '../../rules/combat/monster.ts';
import { CharacterRow } from '../character/character.entity.ts';
import { TicketRow } from '../runs/ticket.entity.ts';

/** A battle with no result yet. It goes with its ticket. At most one of a hero's is not forfeited. */
@Entity('open_battles')
export class OpenBattleRow implements Stakes {
  @ForeignKey(() => TicketRow, { onDelete: 'CASCADE' })
  @PrimaryColumn('uuid')
  id!: string;

  @Index()
  @ForeignKey(() => CharacterRow, { onDelete: 'CASCADE' })
  @Column('uuid')
  characterId!: string;

  @Column('text') monsterKey!: MonsterKey;
  @Column('text') attackType!: AttackType;
  @Column('timestamptz') startedAt!: Date;
  @Column('integer') gold!: number;
  @Column('jsonb', { nullable: true }) forfeit!: Forfeit | null;
}
