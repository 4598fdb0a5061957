import { addBonuses, type GearBonus } from '../../rules/gear/bonus.ts';
import type { GearEntry } from './entry.ts';
import { forest } from './forest.ts';
import { fortress } from './fortress.ts';
import { marsh } from './marsh.ts';
import { mountain } from './mountain.ts';
import { sea } from './sea.ts';
import { sky } from './sky.ts';

export const GEAR: readonly GearEntry[] = Object.entries({
  marsh,
  forest,
  mountain,
  sea,
  fortress,
  sky,
}).flatMap(([land, pieces]) => pieces.map((piece) => ({ ...piece, land })));

export function findPiece(key: string): GearEntry | undefined {
  return GEAR.find((piece) => piece.key === key);
}

/** The pieces that have these keys, in the catalogue's order. */
export function piecesOf(keys: readonly string[]): GearEntry[] {
  return GEAR.filter(({ key }) => keys.includes(key));
}

/** What a hero's `gear` adds to their powers. */
export function bonusOf(gear: readonly string[]): GearBonus {
  return addBonuses(piecesOf(gear).map(({ bonus }) => bonus));
}
