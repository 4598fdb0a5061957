/** An event's site appears this long before it opens. */
export const EVENT_SETUP_MS = 2 * 60 * 60_000;

/** If the clock goes back by more than this, the world is rewound. See `WorldClock`. */
export const CLOCK_TOLERANCE_MS = 12 * 60 * 60_000;

/** Towns draw their themes from the first beginner decks, and the wilds from all the beginner decks. */
export const TOWN_THEMES = 24;

/** A player may earn many regions between two visits to the map. This limit keeps each request fast. */
export const REGIONS_OPENED_AT_ONCE = 12;
