export const PLACEMENT = {
  /** About three minutes, at six seconds each. */
  questions: 30,
  choices: 4,
  /** A word beyond the beginner level ranks as if it were taught this many times later. */
  harderBy: 3,
  /** The first questions are easy, whatever the answers: each may be this many words further than the last. */
  climb: 300,
  /** A question is drawn among this many words around the estimate. */
  window: 60,
  /** How often a known word is answered wrongly. */
  slip: 0.07,
  /** Knowledge fades out around a vocabulary's size, over this many words plus this share of it. */
  blur: { words: 15, share: 0.15 },
  /** With fewer words, the player starts from the first. The test stops once that is clear. */
  fewestWords: 60,
  fewestQuestions: 8,
  /** The share of the estimate that is taken as known: around the estimate, every other word is not. */
  takenShare: 0.8,
} as const;
