import type { AttackType } from '../../rules/combat/monster.ts';
import { ATTACK_STAT } from '../../rules/combat/powers.ts';
import { STAT_ICONS } from '../character/icons.ts';

export const STRIKE_ARTS = { melee: 'slash', ranged: 'arrow', magic: 'spell' } as const;

export const STRIKE_CUES = { melee: 'strikeMelee', ranged: 'strikeRanged', magic: 'strikeMagic' } as const;

export function iconOfAttack(attack: AttackType): string {
  return STAT_ICONS[ATTACK_STAT[attack]];
}
