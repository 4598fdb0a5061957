import type { ByAttack } from './items.ts';

/** Percentages of the damage that the quick fight would deal. They multiply. */
export const STRIKE = {
  skill: { melee: 100, ranged: 130, magic: 160 } satisfies ByAttack<number>,
  /** On top of magic's, since a sentence takes longer than a word. */
  sentence: 150,
  weakness: 150,
  guarded: 20,
  /** In place of the skill's and the weakness's. */
  hinted: 25,
  /** A seasoned monster is not impressed by a bare syllable, nor by a word that it has already thrown. */
  stale: 50,
} as const;

/** A monster's `minLevel` from which it guards, and from which it is seasoned. */
export const FROM_LEVEL = { guards: 3, seasoned: 7 } as const;

/** The guard moves each time that one of this many shares of the hit points is gone. */
export const GUARD_SHARES = 3;

/**
 * At the pace that figures are written for, each blow adds `percent` of the monster's attack to the next, and `blows`
 * of them fell a typical hero. A battle with twice as many words allows `extraBlows` hundredths of a blow more.
 */
export const FURY = { percent: 200, blows: 3, extraBlows: 250 } as const;

/** Percentages of a blow. Copying never misses, so a monster that guards against it is provoked, and ripostes. */
export const BLOW = { provoked: 300, riposte: 33 } as const;

/** What a boss's counter deals, in percent of the hero's best plain strike. */
export const COUNTER_PERCENT = 200;

export const RHYTHM = {
  /** A hero who has not won by then retreats. */
  limitMs: 180_000,
  openingMs: 1200,
  windUpMs: 300,
  /** Time to read the answer of a word that landed. */
  afterLandingMs: 1500,
  /** Time to read a trick's name, or to change attack after a guard: a fixed part, and the time of half a key. */
  warningMs: 1100,
  warningKeysPerMille: 500,
  /** A boss's line. */
  speechMs: 3500,
  /** Added to the fall of the spells' names. */
  chooseSpellMs: 3000,
  /** Between the words of one throw. */
  staggerMs: 500,
  /** Per mille of a throw's work: however fast it is cleared, the next comes no sooner. */
  leastTurn: 500,
  /** The third throw is a trick, and then every fifth. */
  firstTrick: 2,
  trickEvery: 5,
} as const;

/** A disguise changes after a fixed time, plus this per mille of the word's work. */
export const DISGUISE = { baseMs: 1500, ofWork: 200 } as const;

/**
 * A battle is planned to last `baseMs`, plus the time of `extraWords` words: slow typists need a little longer.
 * A boss is long already, and would outlast their three minutes.
 * Monsters' figures are written for a word that takes `wordMs`, as six keys do at 40 a minute.
 */
export const LENGTH = { baseMs: 70_000, extraWords: { ordinary: 3, boss: 1 }, wordMs: 13_000 } as const;

export const HAND = {
  /** How many words an attack holds, in percent of those that the battle should take. */
  percent: 140,
  /** An attack with fewer words is topped up with syllables. */
  leastWords: 5,
  /** Throws prepared for each trick and attack. */
  prepared: 3,
} as const;
