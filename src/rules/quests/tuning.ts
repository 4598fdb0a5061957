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

/**
 * A reward follows a level: the hero's for a daily quest, the land's first for the story. Its XP adds a percentage of
 * that level's, so that levels come at a steady pace whatever the typing speed: see `npm run balance -- economy`.
 */
export const QUEST_REWARDS = {
  daily: { xp: { base: 35, percentOfLevel: 8.5 }, gold: { base: 3, perLevel: 5 } },
  story: { xp: { base: 30, percentOfLevel: 5 }, gold: { base: 5, perLevel: 15 } },
  huntPercent: 150,
  bossPercent: 300,
  /** By an achievement's rank. */
  achievementGold: [20, 60, 150, 400],
} as const;
