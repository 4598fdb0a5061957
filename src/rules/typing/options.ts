/** Where a test's text comes from. Results store the name, so it never changes. */
export const SOURCES = ['sentences', 'words', 'passages', 'pasted', 'drill'] as const;

export type TextSource = (typeof SOURCES)[number];

/** The sources that are equally hard for everyone. Only they set records and reach the leaderboard. */
export const RANKED_SOURCES: readonly TextSource[] = ['sentences', 'words', 'passages'];

export const TIMED_LENGTHS = ['15s', '30s', '60s', '120s'] as const;

/** In seconds or in words. `whole` is one passage, or all of a pasted text. Results store these too. */
export const LENGTHS = [...TIMED_LENGTHS, '10w', '25w', '50w', '100w', 'whole'] as const;

export type TimedLength = (typeof TIMED_LENGTHS)[number];
export type TestLength = (typeof LENGTHS)[number];

export function secondsOf(length: TestLength): number | null {
  return length.endsWith('s') ? parseInt(length) : null;
}

export function wordCountOf(length: TestLength): number | null {
  return length.endsWith('w') ? parseInt(length) : null;
}
