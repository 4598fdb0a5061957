import { minBy } from '../lists.ts';

interface Prospect {
  readonly minLevel: number;
  readonly boss: boolean;
  readonly isBeaten: boolean;
  /** Why it cannot be fought yet. */
  readonly lock: string | null;
}

const strongest = <T extends Prospect>(monsters: readonly T[]): T | undefined =>
  minBy(monsters, ({ minLevel }) => -minLevel);

/** The monster to fight now: the strongest new one within the hero's level, or else the best to train on. */
export function nextFight<T extends Prospect>(monsters: readonly T[], level: number): T | undefined {
  const open = monsters.filter(({ minLevel, lock }) => lock === null && minLevel <= level);
  return strongest(open.filter(({ isBeaten }) => !isBeaten)) ?? strongest(open.filter(({ boss }) => !boss));
}

/** The monster to head for: as `nextFight`, but a lair still to be found comes before training. */
export function nextQuarry<T extends Prospect>(monsters: readonly T[], level: number): T | undefined {
  const fight = nextFight(monsters, level);
  if (fight && !fight.isBeaten) return fight;
  return monsters.find(({ minLevel, lock }) => lock === 'lair' && minLevel <= level) ?? fight;
}
