export const FIRST_LEVEL_XP = 100;

export const STAT_POINTS_PER_LEVEL = 5;

export const BASE_HP = 100;

export const MAX_ENDURANCE = 100;

export const STARTING_STATS = { force: 4, agility: 4, intelligence: 4, luck: 4, vitality: 0 } as const;
