export const FIRST_LEVEL_XP = 100;

export const STAT_POINTS_PER_LEVEL = 5;

export const BASE_HP = 100;

export const MAX_ENDURANCE = 100;

export const STARTING_STATS = { force: 4, agility: 4, intelligence: 4, luck: 4, vitality: 0 } as const;

export const HP_PER_VITALITY = 10;

export const ENDURANCE_POINT_MS = 3 * 60_000;

/** What one mana restores at the inn, both at once. HP is a share of the maximum, so Vitality costs no more. */
export const REST_PER_MANA = { hpPercent: 5, endurance: 3 } as const;
