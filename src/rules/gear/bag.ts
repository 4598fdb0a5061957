import type { Piece } from './piece.ts';

/** A hero has one of each piece at most, named by its key. */
export interface Bag {
  /** Worn or not. */
  readonly owned: readonly string[];
  /** Sold to the shop, which keeps them for the hero. */
  readonly sold: readonly string[];
}

export const EMPTY_BAG: Bag = { owned: [], sold: [] };

export function without(keys: readonly string[], key: string): string[] {
  return keys.filter((other) => other !== key);
}

export function withPiece({ owned, sold }: Bag, { key }: Piece): Bag {
  return { owned: [...owned, key], sold: without(sold, key) };
}

export function afterSale({ owned, sold }: Bag, { key }: Piece): Bag {
  return { owned: without(owned, key), sold: [...sold, key] };
}

/** The keys worn once `piece` has taken its slot. */
export function wear(worn: readonly Piece[], piece: Piece): string[] {
  return [...worn.filter(({ slot }) => slot !== piece.slot), piece].map(({ key }) => key);
}
