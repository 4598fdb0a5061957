import type { Hero } from '../character/hero.ts';
import type { GearBonus } from '../gear/bonus.ts';
import { createRandom } from '../random.ts';
import type { AttackType, MonsterFigures } from './monster.ts';
import { damageOf, damageTaken, powersOf } from './powers.ts';
import { MAX_ROUNDS } from './tuning.ts';

export const WINNERS = ['player', 'monster'] as const;

export type Winner = (typeof WINNERS)[number];

/** A matchup and a seed decide a fight entirely. */
export interface Matchup {
  readonly hero: Pick<Hero, 'hpCurrent' | 'stats'>;
  /** What the hero's gear adds, if anything. */
  readonly bonus?: GearBonus;
  readonly monster: MonsterFigures;
  readonly attackType: AttackType;
}

export interface Round {
  /** From 1. */
  readonly round: number;
  /** Dealt by the hero, even if the monster had less left. */
  readonly playerDamage: number;
  readonly playerCrit: boolean;
  /** Dealt by the monster: 0 if it is dead or the hero dodged. */
  readonly monsterDamage: number;
  readonly playerDodged: boolean;
  /** Left at the end of the round. */
  readonly playerHp: number;
  readonly monsterHp: number;
}

export interface FoughtFight {
  readonly winner: Winner;
  readonly rounds: Round[];
  /** What the monster drops: nothing unless it lost. */
  readonly loot: { readonly xp: number; readonly gold: number };
}

export function resolveFight({ hero, bonus, monster, attackType }: Matchup, seed: number): FoughtFight {
  const random = createRandom(seed);
  const powers = powersOf(hero.stats, bonus);
  const rounds: Round[] = [];
  let playerHp = hero.hpCurrent;
  let monsterHp = monster.hp;

  for (let round = 1; round <= MAX_ROUNDS && playerHp > 0 && monsterHp > 0; round++) {
    const playerCrit = random.chance(powers.criticalPerMille);
    const playerDamage = damageOf(powers[attackType], monster.defense, playerCrit);
    monsterHp = Math.max(0, monsterHp - playerDamage);

    const strikesBack = monsterHp > 0;
    const playerDodged = strikesBack && random.chance(powers.dodgePerMille);
    const monsterDamage = strikesBack && !playerDodged ? damageTaken(monster.attack, powers.defense) : 0;
    playerHp = Math.max(0, playerHp - monsterDamage);
    rounds.push({ round, playerDamage, playerCrit, monsterDamage, playerDodged, playerHp, monsterHp });
  }

  if (monsterHp > 0) return { winner: 'monster', rounds, loot: { xp: 0, gold: 0 } };
  const gold = random.between(monster.goldMin, monster.goldMax);
  return { winner: 'player', rounds, loot: { xp: monster.xpReward, gold } };
}
