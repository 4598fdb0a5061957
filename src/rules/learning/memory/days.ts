export const DAY_MS = 24 * 60 * 60_000;

/** A date in the player's calendar, as the number of days since 1 January 1970. */
export type Day = number;

/** From that of day 0. */
const WEEKDAYS = ['Thu', 'Fri', 'Sat', 'Sun', 'Mon', 'Tue', 'Wed'];

/** One takes far longer to build than to use. */
const formats = new Map<string, Intl.DateTimeFormat>();

function weekdayFormat(timeZone: string): Intl.DateTimeFormat {
  return new Intl.DateTimeFormat('en-US', { timeZone, weekday: 'short' });
}

/** Null if there is no such zone. */
export function canonicalTimeZone(name: string): string | null {
  try {
    return weekdayFormat(name).resolvedOptions().timeZone;
  } catch {
    return null;
  }
}

/** A zone is never more than a day from UTC, so its weekday settles the date. No zone is UTC. */
export function dayOf(instant: number, timeZone: string | null): Day {
  const utcDay = Math.floor(instant / DAY_MS);
  if (timeZone === null) return utcDay;
  const format = formats.get(timeZone) ?? weekdayFormat(timeZone);
  formats.set(timeZone, format);
  const weekday = format.format(instant);
  return [utcDay - 1, utcDay + 1].find((day) => WEEKDAYS.at(day % WEEKDAYS.length) === weekday) ?? utcDay;
}

/** Every zone's offset is a whole number of these. */
const QUARTER_HOUR_MS = 15 * 60_000;

/** The first instant that `dayOf` gives this day. */
export function startOfDay(day: Day, timeZone: string | null): number {
  let before = ((day - 1) * DAY_MS) / QUARTER_HOUR_MS;
  let within = ((day + 1) * DAY_MS) / QUARTER_HOUR_MS;
  while (within - before > 1) {
    const middle = Math.floor((before + within) / 2);
    if (dayOf(middle * QUARTER_HOUR_MS, timeZone) < day) before = middle;
    else within = middle;
  }
  return within * QUARTER_HOUR_MS;
}
