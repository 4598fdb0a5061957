import type { Localized } from '../../language.ts';
import type { RunPlan } from '../../runs/plan.ts';
import type { AttackType, MonsterFigures } from '../monster.ts';
import type { Powers } from '../powers.ts';
import type { ByAttack, Words } from './items.ts';
import type { SpellId } from './spells.ts';
import type { TrickId } from './tricks/index.ts';

/** Something said in Korean, with its translations. */
export interface Line extends Localized {
  readonly korean: string;
}

/** How a monster fights. */
export interface Stance {
  readonly weakness: AttackType;
  /** It plays them in turn. */
  readonly tricks: readonly TrickId[];
}

/** A boss's change of stance. */
export interface Phase extends Stance {
  /** Nothing falls while it is said. */
  readonly line: Line;
  /** The hero's reply, of a few syllables. It falls next, and copying it strikes hard. */
  readonly counter?: Line;
}

/** What a battle needs to know of a monster. */
export interface BattleMonster extends Stance, Pick<MonsterFigures, 'hp' | 'attack' | 'defense'> {
  readonly key: string;
  readonly minLevel: number;
  /** A boss's phases after its first. Each phase has an equal share of its hit points. */
  readonly phases?: readonly Phase[];
  /** Its hit points in a battle, where the quick fight's would not do. */
  readonly battleHp?: number;
  /** The percentage of its attack that each blow adds to the next, if not the usual one. */
  readonly fury?: number;
}

/** The hero as the battle begins. */
export interface Combatant {
  readonly powers: Powers;
  readonly hp: number;
  readonly mana: number;
}

/** The monster's figures, fitted to the battle's pace and words. */
export interface Foe extends Stance, Pick<BattleMonster, 'key' | 'minLevel' | 'hp' | 'attack' | 'defense'> {
  readonly fury: number;
  readonly phases: readonly (Phase & { readonly counterItem?: number })[];
}

export interface BattleSetup {
  readonly hero: Combatant;
  readonly monster: Foe;
  /** In hand at the start. */
  readonly attack: AttackType;
  /** Each attack's items, the most urgent first. */
  readonly hands: ByAttack<readonly number[]>;
  /** The throws of the tricks that bring words of their own. */
  readonly prepared: { readonly [Id in TrickId]?: ByAttack<readonly Words[]> };
  readonly spells: Readonly<Record<SpellId, number>>;
}

/** Every item has its own `mode`. */
export interface BattlePlan extends RunPlan<'battle'> {
  readonly battle: BattleSetup;
}

export function isBattlePlan(plan: RunPlan): plan is BattlePlan {
  return plan.kind === 'battle';
}
