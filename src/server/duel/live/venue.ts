import type { DuelResult } from '../../../api/duel.ts';
import type { Pair } from '../../../rules/duel/plan.ts';
import type { Clock } from '../../clock.ts';
import type { Booking, Played } from '../booking.ts';

/** What a match needs from the rest of the server. */
export interface Venue {
  readonly clock: Clock;
  store(booking: Booking, played: Played): Promise<Pair<DuelResult | null>>;
  callOff(booking: Booking): Promise<void>;
  /** Gives the new duel's id. */
  rematch(booking: Booking): Promise<string>;
  report(error: unknown): void;
}
