import { useMemo } from 'react';
import type { Character } from '../../api/character.ts';
import { bonusOf } from '../../content/gear/index.ts';
import type { MonsterEntry } from '../../content/monsters/index.ts';
import { ATTACK_TYPES, type AttackType } from '../../rules/combat/monster.ts';
import { type Odds, oddsOf } from '../../rules/combat/odds.ts';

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

/** The hero's odds in a quick fight with each attack, from the HP that they have now. */
export function useOdds(
  { hpCurrent, stats, gear }: Character,
  monster: MonsterEntry,
): Record<AttackType, Odds> {
  return useMemo(() => {
    const hero = { hpCurrent, stats };
    const bonus = bonusOf(gear);
    const odds = ATTACK_TYPES.map((attackType) => [attackType, oddsOf({ hero, bonus, monster, attackType })]);
    return Object.fromEntries(odds) as Record<AttackType, Odds>;
  }, [hpCurrent, stats, gear, monster]);
}
