export const QUESTS = {
  aDay: 3,
  /** Each wrong try takes this much off the reward, down to the least. */
  missPercent: 15,
  leastPercent: 40,
  /** The most of one thing that a request asks for. */
  mostOfAThing: 9,
  /** Things are drawn from those that the player knows, topped up to this many with the next to be taught. */
  leastVariety: 4,
  /** A template waits until this many of its things are known. */
  leastKnown: 3,
  /** Someone who skips the grammar course is taken to follow one more point with each of these many words. */
  wordsAPoint: 20,
  /** A hunt names an attack once the player has words enough for all three. */
  wordsForAttacks: 40,
  /** A hunt is for one of the last monsters beaten. */
  huntedMonsters: 5,
  huntPerMille: 650,
  /** A day's speed counts for an achievement if it was measured over this many keys. */
  keysForSpeed: 200,
} as const;

/** A reward is `base + perLevel × level`: the hero's level for a daily quest, the land's first for the story. */
export const QUEST_REWARDS = {
  daily: { xp: { base: 12, perLevel: 4 }, gold: { base: 6, perLevel: 2 } },
  story: { xp: { base: 25, perLevel: 10 }, gold: { base: 15, perLevel: 5 } },
  huntPercent: 150,
  bossPercent: 300,
  /** By an achievement's rank. */
  achievementGold: [20, 60, 150, 400],
} as const;
