import { useMemo } from 'react';
import { QUICK_MONSTERS, type MonsterEntry } from '../../content/monsters/index.ts';
import type { Matchup } from '../../rules/combat/fight.ts';
import { ATTACK_TYPES, type AttackType, type MonsterKey } from '../../rules/combat/monster.ts';
import { type Odds, oddsOf } from '../../rules/combat/odds.ts';
import { at, minBy } from '../../rules/lists.ts';

export type OddsTable = Readonly<Record<MonsterKey, Readonly<Record<AttackType, Odds>>>>;

export type Outlook = 'good' | 'uncertain' | 'bad';

const WIN_RATES = { good: 0.8, uncertain: 0.5 };

export function outlookOf({ winRate }: Odds): Outlook {
  if (winRate >= WIN_RATES.good) return 'good';
  return winRate >= WIN_RATES.uncertain ? 'uncertain' : 'bad';
}

/** Rounded, but never up to 100 or down to 0. */
export function winPercent({ winRate }: Odds): number {
  if (winRate === 0 || winRate === 1) return winRate * 100;
  return Math.min(99, Math.max(1, Math.round(winRate * 100)));
}

/** The hero's odds against every monster with every attack, from the HP that they have now. */
export function useOddsTable({ hpCurrent, stats }: Matchup['hero']): OddsTable {
  return useMemo(() => {
    const against = (monster: MonsterEntry): unknown =>
      Object.fromEntries(
        ATTACK_TYPES.map((type) => [type, oddsOf({ hero: { hpCurrent, stats }, monster, attackType: type })]),
      );
    return Object.fromEntries(QUICK_MONSTERS.map((monster) => [monster.key, against(monster)])) as OddsTable;
  }, [hpCurrent, stats]);
}

/** The richest monster of the hero's level that they should beat, or else the weakest. */
export function suggestMonster(
  roster: readonly MonsterEntry[],
  oddsTable: OddsTable,
  attackType: AttackType,
  level: number,
): MonsterKey {
  const safe = roster.filter(
    ({ key, minLevel }) => minLevel <= level && outlookOf(oddsTable[key][attackType]) === 'good',
  );
  return (minBy(safe, ({ xpReward }) => -xpReward) ?? at(roster, 0)).key;
}
