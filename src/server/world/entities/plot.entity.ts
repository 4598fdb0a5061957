import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import type { PlaceName } from '../../../content/places/index.ts';
import type { Point } from '../../../rules/world/grid.ts';
import { SiteRow } from './site.entity.ts';

/** A place for a zoo. Deleting the zoo, or its owner, frees it. */
@Entity('plots')
@Index(['regionX', 'regionY'])
@Index('plots_site_id_idx', ['siteId'], { unique: true, where: 'site_id IS NOT NULL' })
@Index('plots_town_order_home_order_idx', ['townOrder', 'homeOrder'], {
  where: 'site_id IS NULL AND town_order IS NOT NULL',
})
export class PlotRow {
  @PrimaryColumn('uuid') id!: string;
  @Column('integer') regionX!: number;
  @Column('integer') regionY!: number;
  @Column('integer') x!: number;
  @Column('integer') y!: number;
  @Column('json') door!: Point;
  /** In tiles of road. */
  @Column('integer') distanceToCity!: number;
  /** What a zoo built on it is called. */
  @Column('json') zooName!: PlaceName;
  /** Its turn among its town's homes. Null for a plot that is not given to newcomers. */
  @Column('integer', { nullable: true }) homeOrder!: number | null;
  /** For a home plot, its town's turn, once that has come. */
  @Column('integer', { nullable: true }) townOrder!: number | null;

  @ForeignKey(() => SiteRow, { onDelete: 'SET NULL' })
  @Column('uuid', { nullable: true })
  siteId!: string | null;
}
