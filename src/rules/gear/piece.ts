import type { GearBonus } from './bonus.ts';

/** A hero wears one piece in each: a weapon for each attack, an armour and a charm. */
export const SLOTS = ['melee', 'ranged', 'magic', 'armour', 'charm'] as const;

export type Slot = (typeof SLOTS)[number];

/** What the rules need to know of a piece of gear. */
export interface Piece {
  /** Stored with the heroes who own it, so it never changes. */
  readonly key: string;
  readonly slot: Slot;
  /** The key of its land. */
  readonly land: string;
  /** Sets its price, the hero's level at which shops stock it, and the monsters that may drop it. */
  readonly level: number;
  /** Sold in shops, dropped by its land's monsters, or won from its land's boss. */
  readonly source: 'shop' | 'drop' | 'boss';
  readonly bonus: Partial<GearBonus>;
}
