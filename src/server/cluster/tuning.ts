/** Real delays, not the game's: they bound what the network and other processes do. */
export const CLUSTER = {
  /** How often a process renews its lease and looks at the others. */
  beatMs: 1000,
  /** A process that is silent for this long is given up. One whose connections have closed goes in two beats. */
  leaseMs: 10_000,
  /** Once Redis is back, the time that every process has to write its share again. */
  settleMs: 2500,
  reconnectMs: 250,
  commandMs: 3000,
  /** For another process to answer. */
  answerMs: 10_000,
  /** While waiting for it, how often to check that it is still there. */
  lookAgainMs: 250,
  turnWaitMs: 8000,
  turnRetryMs: 10,
  /** What nobody renews, since the last process has gone. */
  leftoverMs: 60_000,
  /** How long a process that was given up can still learn of it. */
  verdictMs: 60 * 60_000,
} as const;
