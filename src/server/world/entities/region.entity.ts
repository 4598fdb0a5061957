import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { PlaceName } from '../../../content/places/index.ts';
import type { Ground } from '../../../rules/world/ground.ts';
import type { Spot } from '../../../rules/world/plan.ts';

export interface EventSpot extends Spot {
  /** The town that its events are named after. */
  readonly town: PlaceName;
}

/** Stored once, with its sites and plots, so that a change to the generator moves nothing. */
@Entity('regions')
export class RegionRow {
  @PrimaryColumn('integer') x!: number;
  @PrimaryColumn('integer') y!: number;
  @Column('json') ground!: Ground;
  @Column('json', { nullable: true }) eventSpot!: EventSpot | null;
}
