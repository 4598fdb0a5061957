import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { PlotRow } from '../../world/entities/plot.entity.ts';

/**
 * How a plot draws visitors from an instant until its next spell. Spells belong to the plot, and so outlive a zoo
 * that moves or is deleted: its neighbours' past takings depend on them.
 */
@Entity('spells')
export class SpellRow {
  @ForeignKey(() => PlotRow, { onDelete: 'CASCADE' })
  @PrimaryColumn('uuid')
  plotId!: string;

  @PrimaryColumn('timestamptz') startsAt!: Date;
  /** Null while the plot is empty. */
  @Column('json', { nullable: true }) draw!: object | null;
}
