import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { DuelSettings } from '../../../api/duel.ts';
import { Clock } from '../../clock.ts';
import { ApiError } from '../../http/api-error.ts';
import { Log } from '../../logger.ts';
import {
  type Booking,
  type Challenge,
  type Entrant,
  isPerson,
  type Person,
  playerIdsOf,
} from '../booking.ts';
import { DuelRooms } from '../live/rooms.ts';
import type { Venue } from '../live/venue.ts';
import { Settlement } from '../records/settlement.ts';
import { UnfinishedDuelRow } from '../records/unfinished-duel.entity.ts';
import { InvitationCodes } from './codes.ts';
import { DuelLocks } from './locks.ts';
import { DuelPlanner } from './planner.ts';
import { DuelQueue } from './queue.ts';

/** Opens rooms and seats people in them. Its public methods are called `inTurn`. */
@Injectable()
export class Seating {
  private lastTurn: Promise<unknown> = Promise.resolve();
  private readonly venue: Venue;

  constructor(
    private readonly dataSource: DataSource,
    private readonly rooms: DuelRooms,
    private readonly planner: DuelPlanner,
    private readonly locks: DuelLocks,
    private readonly codes: InvitationCodes,
    private readonly queue: DuelQueue,
    settlement: Settlement,
    clock: Clock,
    log: Log,
  ) {
    this.venue = {
      clock,
      store: (booking, played) => settlement.store(booking, played),
      callOff: async ({ id }) => void (await dataSource.manager.delete(UnfinishedDuelRow, { duelId: id })),
      rematch: (booking) => this.rematch(booking),
      report(error) {
        if (!(error instanceof ApiError)) log.error({ err: error }, 'duel failed');
      },
    };
  }

  /** One at a time, so that of two requests for one player or one seat, exactly one succeeds. */
  inTurn<T>(work: () => Promise<T>): Promise<T> {
    const turn = this.lastTurn.then(work);
    this.lastTurn = turn.catch(() => undefined);
    return turn;
  }

  /** With no guest, it is an invitation. */
  async open(settings: DuelSettings, host: Person, guest: Entrant | null): Promise<Booking> {
    const id = randomUUID();
    const challenge = guest && (await this.planner.challenge(settings, host, guest));
    const booking = { id, settings, host, challenge, code: guest ? null : await this.codes.issue(id) };
    const room = await this.rooms.open({ booking, venue: this.venue }).catch(async (error: unknown) => {
      await this.vacate(booking);
      throw error;
    });
    void room.closed.then(() => this.vacate(room.match.booking)).catch(this.venue.report);
    await this.admit(id, playerIdsOf(booking)).catch((error: unknown) => {
      room.match.close('calledOff');
      throw error;
    });
    return booking;
  }

  async seatGuest(duelId: string, playerId: string, challenge: Challenge): Promise<boolean> {
    let isSeated = false;
    try {
      await this.admit(duelId, [playerId]);
      isSeated = (await this.rooms.ask(duelId, 'seatGuest', challenge)) ?? false;
      if (!isSeated) await this.dataSource.manager.delete(UnfinishedDuelRow, { playerId, duelId });
      return isSeated;
    } finally {
      if (!isSeated) await this.locks.release(playerId, duelId);
    }
  }

  private async admit(duelId: string, playerIds: readonly string[]): Promise<void> {
    for (const playerId of playerIds) await this.locks.take(playerId, duelId);
    const rows = playerIds.toSorted().map((playerId) => ({ playerId, duelId }));
    await this.dataSource.manager.upsert(UnfinishedDuelRow, rows, ['playerId']);
    for (const playerId of playerIds) await this.queue.remove(playerId);
  }

  private async vacate(booking: Booking): Promise<void> {
    if (booking.code) await this.codes.withdraw(booking.code);
    for (const playerId of playerIdsOf(booking)) await this.locks.release(playerId, booking.id);
  }

  private async rematch({ settings, host, challenge }: Booking): Promise<string> {
    const again = (person: Person): Promise<Person> =>
      this.planner.enter(person.player, person, settings.mode);
    const former = challenge?.guest ?? null;
    const [first, second] = [await again(host), isPerson(former) ? await again(former) : former];
    const kind = isPerson(former) ? 'rematch' : 'bot';
    return (await this.inTurn(() => this.open({ ...settings, kind }, first, second))).id;
  }
}
