import { createRandom } from '../random.ts';
import type { Bag } from './bag.ts';
import type { Piece } from './piece.ts';
import { DROP_CHANCE } from './tuning.ts';

export interface Victory {
  readonly monster: { readonly land: string; readonly maxLevel: number; readonly boss: boolean };
  readonly bag: Bag;
  /** The victories since the last drop that could have brought one. */
  readonly dryWins: number;
}

export interface Drop {
  readonly piece: Piece | undefined;
  readonly dryWins: number;
}

/** What a beaten monster leaves: a piece of its land that the hero has never had. A boss always leaves its own. */
export function dropOf(catalogue: readonly Piece[], { monster, bag, dryWins }: Victory, seed: number): Drop {
  const had = [...bag.owned, ...bag.sold];
  const unfound = catalogue.filter(({ key, land }) => land === monster.land && !had.includes(key));
  const trophy = monster.boss && unfound.find(({ source }) => source === 'boss');
  if (trophy) return { piece: trophy, dryWins };

  const pool = unfound.filter(({ source, level }) => source === 'drop' && level <= monster.maxLevel);
  if (pool.length === 0) return { piece: undefined, dryWins };
  const random = createRandom(seed);
  if (random.chance(DROP_CHANCE * (dryWins + 1))) return { piece: random.pick(pool), dryWins: 0 };
  return { piece: undefined, dryWins: dryWins + 1 };
}
