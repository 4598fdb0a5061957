import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { PlayerRow } from '../../players/player.entity.ts';

/** A stored region that a player sees. */
@Entity('discoveries')
export class DiscoveryRow {
  @ForeignKey(() => PlayerRow, { onDelete: 'CASCADE' })
  @PrimaryColumn('uuid')
  playerId!: string;

  @PrimaryColumn('integer') x!: number;
  @PrimaryColumn('integer') y!: number;
  /** In the order of opening, from 0. */
  @Column('integer') position!: number;
}
