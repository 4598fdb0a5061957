import type { BattleMonster, Line, Phase, Stance } from '../../rules/combat/battle/plan.ts';
import type { AttackType, LandKey, MonsterFigures, MonsterKey } from '../../rules/combat/monster.ts';
import type { Localized } from '../../rules/language.ts';

/** A monster as the file of its land gives it. */
export interface MonsterSheet extends Stance {
  /** Neither the id nor the key ever changes: clients hold the first, stored fights the second. */
  readonly id: string;
  readonly key: MonsterKey;
  readonly names: Localized;
  readonly koreanName: string;
  readonly frenchGender: 'masculine' | 'feminine';
  readonly minLevel: number;
  readonly maxLevel: number;
  readonly attackType: AttackType;
  readonly boss?: boolean;
  /** A boss's phases after its first. */
  readonly phases?: readonly Phase[];
  /** What a boss says before and after a battle. Model-written, in Korean that grows harder from land to land. */
  readonly speech?: Readonly<Record<'entrance' | 'heroWins' | 'heroLoses', Line>>;
}

export type Figures = MonsterFigures & Pick<BattleMonster, 'battleHp' | 'fury'>;

export interface MonsterEntry extends MonsterSheet, Figures {
  readonly land: LandKey;
  readonly boss: boolean;
}

export interface Land {
  readonly key: LandKey;
  readonly names: Localized;
  readonly koreanName: string;
  readonly minLevel: number;
  readonly maxLevel: number;
  /** The boss comes last. */
  readonly monsters: readonly MonsterEntry[];
  readonly boss: MonsterEntry;
}
