export type CancelAlarm = () => void;

/** The server's only source of the time. A class, so that it is also its own injection token. */
export abstract class Clock {
  /** Milliseconds since 1970. */
  abstract now(): number;
  /** Calls `wake` once, at about that instant, and never before returning. */
  abstract wakeAt(instant: number, wake: () => void): CancelAlarm;
}

export const systemClock: Clock = {
  now: () => Date.now(),
  wakeAt(instant, wake) {
    const timer = setTimeout(wake, Math.max(0, instant - Date.now()));
    return () => clearTimeout(timer);
  },
};
