/** How many free plots a player is offered, the nearest first. */
export const PLOTS_LISTED = 24;

/** How many bots' zoos a process keeps laid out. */
export const BOTS_KEPT = 1000;
