/** `fled` is leaving before any blow has landed. It is no defeat, unlike `retreated`: leaving later, or out of time. */
export const BATTLE_ENDINGS = ['won', 'knocked-out', 'retreated', 'fled'] as const;

export type BattleEnding = (typeof BATTLE_ENDINGS)[number];
