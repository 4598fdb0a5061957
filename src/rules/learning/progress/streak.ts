import type { Day } from '../memory/days.ts';

export interface Streak {
  readonly current: number;
  readonly longest: number;
  readonly playedToday: boolean;
}

/** `days` are distinct and rising. A streak that reached yesterday is alive until today ends. */
export function streakOf(days: readonly Day[], today: Day): Streak {
  let length = 0;
  let longest = 0;
  for (const [index, day] of days.entries()) {
    length = days[index - 1] === day - 1 ? length + 1 : 1;
    longest = Math.max(longest, length);
  }
  // After a move west, the last day played can be tomorrow.
  const last = days.at(-1) ?? -Infinity;
  return { current: last >= today - 1 ? length : 0, longest, playedToday: last >= today };
}
