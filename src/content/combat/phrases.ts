import type { Losses } from '../../rules/combat/aftermath.ts';
import type { AttackType } from '../../rules/combat/monster.ts';
import type { MonsterEntry } from '../monsters/index.ts';

export interface Tally {
  readonly roundCount: number;
  readonly rewards: { readonly xp: number; readonly gold: number };
  readonly losses: Losses;
  readonly levelsGained: number;
}

/** The sentences of a fight in one language. None depends on the hero's gender, which the game never asks. */
export interface Phrases {
  heroHits(
    hero: string,
    monster: MonsterEntry,
    type: AttackType,
    damage: number,
    isCritical: boolean,
  ): string;
  monsterHits(hero: string, monster: MonsterEntry, damage: number): string;
  heroDodges(hero: string, monster: MonsterEntry): string;
  monsterFalls(monster: MonsterEntry): string;
  heroFalls(hero: string): string;
  heroRetreats(hero: string): string;
  victory(tally: Tally): string;
  defeat(tally: Tally): string;
  levelUp(levels: number): string;
}
