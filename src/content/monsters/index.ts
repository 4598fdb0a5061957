import type { AttackType, MonsterFigures, MonsterKey } from '../../rules/combat/monster.ts';
import type { Localized } from '../../rules/language.ts';

export interface MonsterEntry extends MonsterFigures {
  /** Neither the id nor the key ever changes: clients hold the first, stored fights the second. */
  readonly id: string;
  readonly key: MonsterKey;
  readonly names: Localized;
  readonly koreanName: string;
  readonly frenchGender: 'masculine' | 'feminine';
  readonly minLevel: number;
  readonly maxLevel: number;
  readonly attackType: AttackType;
}

export const MONSTERS_BY_KEY: { readonly [Key in MonsterKey]: MonsterEntry & { readonly key: Key } } = {
  tadpole: {
    id: '1',
    key: 'tadpole',
    names: { fr: 'Têtard Vase', en: 'Silt Tadpole' },
    koreanName: '진흙 올챙이',
    frenchGender: 'masculine',
    minLevel: 1,
    maxLevel: 2,
    hp: 40,
    attack: 5,
    defense: 0,
    attackType: 'melee',
    xpReward: 25,
    goldMin: 3,
    goldMax: 8,
  },
  frog: {
    id: '2',
    key: 'frog',
    names: { fr: 'Grenouille Boueuse', en: 'Muddy Frog' },
    koreanName: '흙탕물 개구리',
    frenchGender: 'feminine',
    minLevel: 2,
    maxLevel: 4,
    hp: 65,
    attack: 8,
    defense: 1,
    attackType: 'melee',
    xpReward: 45,
    goldMin: 6,
    goldMax: 15,
  },
  snake: {
    id: '3',
    key: 'snake',
    names: { fr: 'Serpent des Marais', en: 'Marsh Snake' },
    koreanName: '늪지 뱀',
    frenchGender: 'masculine',
    minLevel: 3,
    maxLevel: 6,
    hp: 90,
    attack: 11,
    defense: 2,
    attackType: 'ranged',
    xpReward: 70,
    goldMin: 10,
    goldMax: 25,
  },
  mushroom: {
    id: '4',
    key: 'mushroom',
    names: { fr: 'Champi Vénéneux', en: 'Toxic Toadstool' },
    koreanName: '독버섯',
    frenchGender: 'masculine',
    minLevel: 2,
    maxLevel: 5,
    hp: 75,
    attack: 9,
    defense: 3,
    attackType: 'magic',
    xpReward: 60,
    goldMin: 8,
    goldMax: 20,
  },
  golem: {
    id: '5',
    key: 'golem',
    names: { fr: 'Golem de Boue', en: 'Mud Golem' },
    koreanName: '진흙 골렘',
    frenchGender: 'masculine',
    minLevel: 6,
    maxLevel: 9,
    hp: 150,
    attack: 16,
    defense: 5,
    attackType: 'melee',
    xpReward: 130,
    goldMin: 25,
    goldMax: 60,
  },
};

export const MONSTERS: readonly MonsterEntry[] = Object.values(MONSTERS_BY_KEY);
