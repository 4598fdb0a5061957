export const PROGRESS = {
  /** Past this many presses of a key, its older ones fade. */
  recentPresses: 200,
  daysShown: 365,
  forecastDays: 30,
  hardestWords: 10,
  /** Below this chance of recall, a learned word or grammar point is no longer held. */
  heldPercent: 80,
} as const;
