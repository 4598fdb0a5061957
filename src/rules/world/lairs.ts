import type { MonsterKey } from '../combat/monster.ts';
import { at } from '../lists.ts';
import { LAIRS } from './tuning.ts';

export function lairStrength(tilesToTown: number): number {
  return LAIRS.findLastIndex(({ fromTiles }) => tilesToTown >= fromTiles) + 1;
}

/** The weakest first. */
export function monstersOfLair(strength: number): readonly MonsterKey[] {
  return at(LAIRS, strength - 1).monsters;
}
