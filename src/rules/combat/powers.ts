import { hpMaxOf, withPoint, type Stat, type Stats } from '../character/stats.ts';
import { NO_BONUS, type GearBonus } from '../gear/bonus.ts';
import { ATTACK_TYPES, type AttackType } from './monster.ts';
import { CRITICAL_CHANCE, CRITICAL_DAMAGE_PERCENT, DAMAGE_PERCENT_OF_STAT, DODGE_CHANCE } from './tuning.ts';

export const ATTACK_STAT = {
  melee: 'force',
  ranged: 'agility',
  magic: 'intelligence',
} as const satisfies Record<AttackType, Stat>;

/** What stats and gear are worth in a fight. Each attack type gives its damage before the monster's defence. */
export interface Powers extends Readonly<Record<AttackType, number>> {
  /** Taken off each blow that the hero receives: see `damageTaken`. */
  readonly defense: number;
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

function chanceOf(
  { base, perLuck, cap }: Record<keyof typeof DODGE_CHANCE, number>,
  luck: number,
  bonus: number,
): number {
  return Math.max(0, Math.min(cap, base + luck * perLuck + bonus));
}

export function powersOf(stats: Stats, bonus: GearBonus = NO_BONUS): Powers {
  const damage = (type: AttackType): number =>
    percentOf(stats[ATTACK_STAT[type]], DAMAGE_PERCENT_OF_STAT) + bonus[type];
  return {
    melee: damage('melee'),
    ranged: damage('ranged'),
    magic: damage('magic'),
    defense: bonus.defense,
    criticalPerMille: chanceOf(CRITICAL_CHANCE, stats.luck, bonus.criticalPerMille),
    dodgePerMille: chanceOf(DODGE_CHANCE, stats.luck, bonus.dodgePerMille),
    hpMax: hpMaxOf(stats),
  };
}

export function damageOf(power: number, defense: number, isCritical = false): number {
  const damage = Math.max(1, power - defense);
  return isCritical ? percentOf(damage, CRITICAL_DAMAGE_PERCENT) : damage;
}

/** What a monster's blow costs a hero with this defence. Armour never stops a blow entirely. */
export function damageTaken(attack: number, defense: number): number {
  return attack === 0 ? 0 : damageOf(attack, defense);
}

/** What one more point in `stat` would change: nothing, for Luck past both caps. */
export function previewPoint(stats: Stats, stat: Stat, bonus?: GearBonus): PowerChange[] {
  const before = powersOf(stats, bonus);
  const after = powersOf(withPoint(stats, stat), bonus);
  return (Object.keys(before) as (keyof Powers)[])
    .filter((power) => before[power] !== after[power])
    .map((power) => ({ power, before: before[power], after: after[power] }));
}

/** The hardest-hitting attack type, melee on a tie. */
export function bestAttackType(stats: Stats, bonus?: GearBonus): AttackType {
  const powers = powersOf(stats, bonus);
  return ATTACK_TYPES.reduce((best, type) => (powers[type] > powers[best] ? type : best));
}
