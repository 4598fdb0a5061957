export const GRAMMAR = {
  /** A point is offered once this share of the words in its cues is learned or known. */
  wordsPercent: 70,
  /** Words arrive by theme, so a point waits no longer than this after the one before it. */
  longestWaitDays: 5,
  /** A point takes about four minutes to read and practise. */
  newPointsPerDay: 1,
  /** After more reviews than this, the day has no room for a point that has not had its longest wait. */
  mostReviews: 60,
  /** No point is offered to a player who has learned fewer words. */
  fewestWords: 10,
} as const;

export const ROUNDS = {
  /** A point's own practice: gaps of its own, gaps of its contrasts, then whole sentences. */
  practice: { gaps: 5, contrasts: 2, sentences: 2 },
  /** Each due point gets a gap and one more question: a whole sentence once the point is learned. */
  review: { points: 5, questions: 2 },
  /** A point is forgotten if more than one in this many of its gaps is missed. */
  gapsAMiss: 4,
  drillQuestions: 10,
  longestAnswer: 80,
  /** A longer wait for an answer is a break, not study. */
  longestQuestionMs: 90_000,
} as const;

export const GRAMMAR_REWARDS = {
  xp: { gap: 2, drill: 2, sentence: 4 },
  xpAMana: 2,
  /** Drills never run out, so a day's paid answers do. */
  answersADay: 60,
} as const;
