import type { Slot } from './piece.ts';

/**
 * In gold: `base + perLevel × level + perLevelCubed × level³`, times the slot's percentage, rounded to `step` and to
 * two digits. It rises as a zoo's takings do: see `npm run balance -- economy`.
 */
export const PRICE = { base: 12, perLevel: 7, perLevelCubed: 1.4, step: 5 } as const;

export const SLOT_PRICE_PERCENT: Readonly<Record<Slot, number>> = {
  melee: 100,
  ranged: 100,
  magic: 100,
  armour: 130,
  charm: 115,
};

export const RESALE_PERCENT = 10;

/** The chance of a drop, per mille. It grows by as much with each victory that brought none. */
export const DROP_CHANCE = 200;
