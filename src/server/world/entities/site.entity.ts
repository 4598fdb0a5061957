import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import type { Point } from '../../../rules/world/grid.ts';
import type { Biome, EventKind, Landmark, SiteType } from '../../../rules/world/site.ts';
import { PlayerRow } from '../../players/player.entity.ts';

/** What only some types of site have. */
export interface Traits {
  readonly landmark?: Landmark;
  readonly population?: number;
  readonly biome?: Biome;
  /** A built-in deck's id. */
  readonly theme?: string;
  readonly eventKind?: EventKind;
  /** The name of the bot that runs a zoo. */
  readonly keeper?: string;
}

@Entity('sites')
@Index(['name'], { unique: true })
@Index(['regionX', 'regionY', 'x', 'y'], { unique: true })
@Index('sites_owner_id_idx', ['ownerId'], { unique: true, where: 'owner_id IS NOT NULL' })
export class SiteRow {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') type!: SiteType;
  @Column('text') name!: string;
  @Column('text') romanised!: string;
  /** See `searchTextOf`. */
  @Column('text') searchText!: string;
  @Column('integer') regionX!: number;
  @Column('integer') regionY!: number;
  @Column('integer') x!: number;
  @Column('integer') y!: number;
  @Column('integer') size!: number;
  @Column('json', { nullable: true }) door!: Point | null;
  @Column('integer') visibility!: number;
  @Column('boolean') interactive!: boolean;
  @Column('integer') popularity!: number;
  @Column('integer') danger!: number;
  @Column('json') traits!: Traits;
  /** A lair's, from 1. Who lives there depends on the player: see `settleLairs`. */
  @Column('integer', { nullable: true }) strength!: number | null;

  @ForeignKey(() => PlayerRow, { onDelete: 'CASCADE' })
  @Column('uuid', { nullable: true })
  ownerId!: string | null;

  /** When an event opens and ends. */
  @Column('timestamptz', { nullable: true }) opensAt!: Date | null;
  @Column('timestamptz', { nullable: true }) endsAt!: Date | null;
  @Column('timestamptz', { nullable: true }) closedUntil!: Date | null;
}
