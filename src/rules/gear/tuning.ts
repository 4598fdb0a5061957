import type { Slot } from './piece.ts';

/** In gold: `base + perLevel × level + perLevelSquared × level²`, times the slot's percentage, rounded to `step`. */
export const PRICE = { base: 12, perLevel: 6, perLevelSquared: 1, step: 5 } as const;

export const SLOT_PRICE_PERCENT: Readonly<Record<Slot, number>> = {
  melee: 100,
  ranged: 100,
  magic: 100,
  armour: 130,
  charm: 115,
};

export const RESALE_PERCENT = 25;

/** The chance of a drop, per mille. It grows by as much with each victory that brought none. */
export const DROP_CHANCE = 200;
