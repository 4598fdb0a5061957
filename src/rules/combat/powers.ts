import { hpMaxOf, withPoint, type Stat, type Stats } from '../character/stats.ts';
import { ATTACK_TYPES, type AttackType } from './monster.ts';
import { CRITICAL_CHANCE, CRITICAL_DAMAGE_PERCENT, DAMAGE_PERCENT_OF_STAT, DODGE_CHANCE } from './tuning.ts';

export const ATTACK_STAT = {
  melee: 'force',
  ranged: 'agility',
  magic: 'intelligence',
} as const satisfies Record<AttackType, Stat>;

/** What stats are worth in a fight. Each attack type gives its damage before the monster's defence. */
export interface Powers extends Readonly<Record<AttackType, number>> {
  readonly criticalPerMille: number;
  readonly dodgePerMille: number;
  readonly hpMax: number;
}

export interface PowerChange {
  readonly power: keyof Powers;
  readonly before: number;
  readonly after: number;
}

export function percentOf(amount: number, percent: number): number {
  return Math.floor((amount * percent) / 100);
}

function chanceOf({ base, perLuck, cap }: Record<keyof typeof DODGE_CHANCE, number>, luck: number): number {
  return Math.min(cap, base + luck * perLuck);
}

export function powersOf(stats: Stats): Powers {
  const damage = (type: AttackType): number => percentOf(stats[ATTACK_STAT[type]], DAMAGE_PERCENT_OF_STAT);
  return {
    melee: damage('melee'),
    ranged: damage('ranged'),
    magic: damage('magic'),
    criticalPerMille: chanceOf(CRITICAL_CHANCE, stats.luck),
    dodgePerMille: chanceOf(DODGE_CHANCE, stats.luck),
    hpMax: hpMaxOf(stats),
  };
}

export function damageOf(power: number, defense: number, isCritical = false): number {
  const damage = Math.max(1, power - defense);
  return isCritical ? percentOf(damage, CRITICAL_DAMAGE_PERCENT) : damage;
}

/** What one more point in `stat` would change: nothing, for Luck past both caps. */
export function previewPoint(stats: Stats, stat: Stat): PowerChange[] {
  const before = powersOf(stats);
  const after = powersOf(withPoint(stats, stat));
  return (Object.keys(before) as (keyof Powers)[])
    .filter((power) => before[power] !== after[power])
    .map((power) => ({ power, before: before[power], after: after[power] }));
}

/** The hardest-hitting attack type, melee on a tie. */
export function bestAttackType(stats: Stats): AttackType {
  return ATTACK_TYPES.reduce((best, type) =>
    stats[ATTACK_STAT[type]] > stats[ATTACK_STAT[best]] ? type : best,
  );
}
