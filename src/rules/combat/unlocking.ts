// Which monsters a hero may challenge, and which to face next.
import { minBy } from '../lists.ts';
import { LAND_KEYS, type LandKey, type MonsterKey, QUICK_MONSTER_KEYS } from './monster.ts';
import { WINS_BEFORE_BOSS } from './tuning.ts';

/** In the order in which they are lifted: the last land's boss, then enough of this land, the lair, and for the last boss their level. */
export const LOCKS = ['land', 'boss', 'lair', 'level'] as const;

export type Lock = (typeof LOCKS)[number];

export interface Dweller {
  readonly key: MonsterKey;
  readonly land: LandKey;
  readonly boss: boolean;
  readonly minLevel: number;
}

/** Only typed battles count as wins. */
export interface Exploits {
  readonly beaten: ReadonlySet<MonsterKey>;
  readonly lairsFound: ReadonlySet<MonsterKey>;
}

/** How many more of a land's monsters must be beaten before its boss. */
export function winsBeforeBoss(
  monsters: readonly Dweller[],
  land: LandKey,
  beaten: Exploits['beaten'],
): number {
  const wins = monsters.filter((other) => other.land === land && !other.boss && beaten.has(other.key));
  return Math.max(0, WINS_BEFORE_BOSS - wins.length);
}

/** Why a monster cannot be challenged yet, if so. One that was beaten stays open. */
export function lockOf(
  monsters: readonly Dweller[],
  { key, land, boss, minLevel }: Dweller,
  { beaten, lairsFound }: Exploits,
  level: number,
): Lock | null {
  if (beaten.has(key) || QUICK_MONSTER_KEYS.some((open) => open === key)) return null;
  const formerLand = LAND_KEYS[LAND_KEYS.indexOf(land) - 1];
  const gatekeeper = monsters.find((other) => other.boss && other.land === formerLand);
  if (gatekeeper && !beaten.has(gatekeeper.key)) return 'land';
  if (boss && winsBeforeBoss(monsters, land, beaten) > 0) return 'boss';
  if (!lairsFound.has(key)) return 'lair';
  // Good recall and spells win well above one's level, which would end the story weeks early.
  return boss && land === LAND_KEYS.at(-1) && level < minLevel ? 'level' : null;
}

/** The weakest open monster never beaten, unless it is out of the hero's reach: then the strongest that is not. */
export function nextMonster(monsters: readonly Dweller[], exploits: Exploits, level: number): MonsterKey {
  const open = monsters.filter((monster) => !lockOf(monsters, monster, exploits, level));
  // A win proves as much as a level does.
  const proven = open.filter(({ key }) => exploits.beaten.has(key)).map(({ minLevel }) => minLevel);
  const reach = Math.max(level, ...proven);
  const inReach = open.filter(({ minLevel }) => minLevel <= reach);
  const unbeaten = inReach.filter(({ key }) => !exploits.beaten.has(key));
  const next =
    minBy(unbeaten, ({ minLevel }) => minLevel) ??
    minBy(
      inReach.filter(({ boss }) => !boss),
      ({ minLevel }) => -minLevel,
    );
  return next?.key ?? QUICK_MONSTER_KEYS[0];
}
