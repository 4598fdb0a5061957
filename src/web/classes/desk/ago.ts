const UNITS = [
  ['year', 365 * 24 * 60],
  ['month', 30 * 24 * 60],
  ['day', 24 * 60],
  ['hour', 60],
  ['minute', 1],
] as const;

/** Null under a minute. */
export function describeAgo(elapsedMs: number, language: string): string | null {
  const minutes = elapsedMs / 60_000;
  const found = UNITS.find(([, size]) => minutes >= size);
  if (!found) return null;
  const [unit, size] = found;
  return new Intl.RelativeTimeFormat(language, { style: 'short' }).format(-Math.floor(minutes / size), unit);
}
