export const DAMAGE_PERCENT_OF_STAT = 150;

export const CRITICAL_DAMAGE_PERCENT = 150;

/** Chances are per mille. */
export const CRITICAL_CHANCE = { base: 50, perLuck: 2, cap: 500 } as const;
export const DODGE_CHANCE = { base: 50, perLuck: 1, cap: 300 } as const;

/** A hero who has not won by then retreats, which is a defeat. */
export const MAX_ROUNDS = 100;

export const FIGHT_ENDURANCE = 10;

export const VICTORY = { healPercent: 10 } as const;

export const DEFEAT = { hpLeftPercent: 20, extraEndurance: 50, goldLostPercent: 10 } as const;

/** How many fights the odds are counted from. */
export const ODDS_FIGHTS = 400;

/** How many of its land's five monsters must be beaten before a boss. */
export const WINS_BEFORE_BOSS = 4;

/** A battle that is given up this soon after its ticket cannot have been going badly. */
export const FALSE_START_MS = 10_000;

/** A longer entry of a player's deck is left to Review. */
export const LONGEST_OWN_WORD_KEYS = 30;
