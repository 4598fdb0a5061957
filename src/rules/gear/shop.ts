import type { Bag } from './bag.ts';
import type { Piece } from './piece.ts';
import { PRICE, RESALE_PERCENT, SLOT_PRICE_PERCENT } from './tuning.ts';

function listPriceOf({ level, slot }: Piece): number {
  const price = PRICE.base + PRICE.perLevel * level + PRICE.perLevelCubed * level * level * level;
  const steps = Math.round((price * SLOT_PRICE_PERCENT[slot]) / 100 / PRICE.step);
  return Number((steps * PRICE.step).toPrecision(2));
}

/** What the shop pays for a piece. */
export function resaleOf(piece: Piece): number {
  return Math.floor((listPriceOf(piece) * RESALE_PERCENT) / 100);
}

/** What the shop asks. A piece that the hero sold comes back for what it fetched, so a sale can be undone. */
export function priceOf(piece: Piece, { sold }: Bag): number {
  return sold.includes(piece.key) ? resaleOf(piece) : listPriceOf(piece);
}

/** Whether the shop offers this piece to a hero of this level. */
export function isInStock(piece: Piece, { owned, sold }: Bag, level: number): boolean {
  if (owned.includes(piece.key)) return false;
  return sold.includes(piece.key) || (piece.source === 'shop' && piece.level <= level);
}
