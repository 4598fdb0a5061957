import { MONSTERS, type MonsterEntry } from '../../content/monsters/index.ts';

/** A monster, and how far the player has got with it. */
export interface Rival extends MonsterEntry {
  readonly isMet: boolean;
  readonly isBeaten: boolean;
  readonly lock: null | 'lair' | 'land' | 'boss';
}

export function useRoster(): { roster: Rival[] | undefined; error: Error | null; retry: () => void } {
  return {
    roster: MONSTERS.map((m, i) => ({
      ...m,
      isMet: i < 3,
      isBeaten: i < 2,
      lock: i < 5 ? null : i < 6 ? 'land' : i < 9 ? 'boss' : 'lair',
    })),
    error: null,
    retry() {},
  };
}
