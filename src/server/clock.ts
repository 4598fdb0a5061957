/** The server's only source of the time. A class, so that it is also its own injection token. */
export abstract class Clock {
  /** Milliseconds since 1970. */
  abstract now(): number;
}

export const systemClock: Clock = { now: () => Date.now() };
