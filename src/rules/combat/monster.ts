export const ATTACK_TYPES = ['melee', 'ranged', 'magic'] as const;

export type AttackType = (typeof ATTACK_TYPES)[number];

/** In the order in which a hero crosses them. */
export const LAND_KEYS = ['marsh', 'forest', 'mountain', 'sea', 'fortress', 'sky'] as const;

export type LandKey = (typeof LAND_KEYS)[number];

/** The monsters of the quick fight, which are open to everyone. */
export const QUICK_MONSTER_KEYS = ['tadpole', 'frog', 'snake', 'mushroom', 'golem'] as const;

export const MONSTER_KEYS = [
  ...QUICK_MONSTER_KEYS,
  'centipede',
  'boar',
  'owl',
  'stump',
  'wisp',
  'broom',
  'dokkaebi',
  'magpie',
  'bear',
  'jangseung',
  'snowman',
  'tiger',
  'gumiho',
  'crab',
  'jellyfish',
  'octopus',
  'turtle',
  'water-ghost',
  'dragon-king',
  'rat',
  'cauldron',
  'mask',
  'armour',
  'haetae',
  'bulgasari',
  'cloud',
  'kite',
  'moon-rabbit',
  'crow',
  'thunder-drum',
  'imugi',
] as const;

export type MonsterKey = (typeof MONSTER_KEYS)[number];

/** The figures that a fight needs. */
export interface MonsterFigures {
  readonly hp: number;
  readonly attack: number;
  readonly defense: number;
  readonly xpReward: number;
  readonly goldMin: number;
  readonly goldMax: number;
}
