import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { PlayerRow } from '../../players/player.entity.ts';

/** The duel that a player is in. If its room is gone, the server stopped during it. */
@Entity('unfinished_duels')
@Index(['duelId'])
export class UnfinishedDuelRow {
  @ForeignKey(() => PlayerRow, { onDelete: 'CASCADE' })
  @PrimaryColumn('uuid')
  playerId!: string;

  @Column('uuid') duelId!: string;
}
