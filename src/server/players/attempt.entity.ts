import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

/** Recent tries at a secret. */
@Entity('attempts')
export class AttemptRow {
  /** Hashed, since it is made of addresses and of what people typed. */
  @PrimaryColumn('text') key!: string;
  @Column('integer') count!: number;

  @Index()
  @Column('timestamptz')
  endsAt!: Date;
}
