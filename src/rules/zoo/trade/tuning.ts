import type { Coat } from '../kinds.ts';

const MINUTE = 60_000;

export const TAX_PERCENT = 1;

export const SACK_PRICE = 5;

/** Sacks, those on offer included. */
export const PANTRY_SIZE = 60;

/** A town's sacks on sale, and the time that one takes to come in. */
export const GRANARIES = {
  farm: { capacity: 120, refillMs: 5 * MINUTE },
  other: { capacity: 40, refillMs: 15 * MINUTE },
} as const;

/** An animal's list price, as a share of what its species costs to adopt. */
export const COAT_PRICE_PERCENT: Record<Coat, number> = {
  natural: 150,
  snow: 180,
  blossom: 210,
  jade: 260,
  golden: 340,
  starry: 500,
};

/** What a town pays at once, as a share of the list price. */
export const TOWN_PAYS_PERCENT = { food: 60, animal: 25 } as const;

export const BOT_OFFERS = { periodMs: 24 * 60 * MINUTE, sacks: 6, farmSacks: 6 } as const;

export const MAX_OFFERS = 4;
