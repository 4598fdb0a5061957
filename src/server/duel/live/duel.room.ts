import { type Client, type ClientPrivate, Room } from '@colyseus/core';
import { type CloseReason, DUEL_CHANNEL, DUEL_CLOSE, type DuelPhase } from '../../../api/duel-socket.ts';
import { type Allowance, spend } from '../../../rules/duel/key-budget.ts';
import type { Clock } from '../../clock.ts';
import type { Booking, Challenge } from '../booking.ts';
import { DUEL_LIMITS } from '../tuning.ts';
import type { Connection } from './attendees.ts';
import { isHandshake, readFrame } from './frames.ts';
import { Match } from './match.ts';
import type { Venue } from './venue.ts';

export const ROOM_NAME = 'duel';

const SOCKET_OPEN = 1;

export interface RoomOptions {
  readonly booking: Booking;
  readonly venue: Venue;
}

/** What any process may ask of a room, in JSON. */
export interface RoomCalls {
  describe(): { booking: Booking; phase: DuelPhase };
  hasRoomFor(playerId: string): boolean;
  seatGuest(challenge: Challenge): boolean;
  leave(playerId: string): Promise<void>;
}

interface Link {
  readonly connection: Connection;
  allowance: Allowance;
}

/** Carries a match's messages. It has no shared state and never ticks. */
export class DuelRoom extends Room implements RoomCalls {
  override autoDispose = false;
  override patchRate = 0;
  match!: Match;
  /** Ends once the room is gone. */
  closed!: Promise<void>;
  private time!: Clock;
  private readonly links = new WeakMap<Client, Link>();

  override onCreate({ booking, venue }: RoomOptions): void {
    this.roomId = booking.id;
    this.time = venue.clock;
    this.closed = new Promise<CloseReason>((resolve) => {
      this.match = new Match(booking, venue, resolve);
    }).then((reason) => this.shut(reason));
  }

  override onJoin(client: Client, _options: unknown, { playerId }: { playerId: string }): void {
    const connection: Connection = {
      playerId,
      send: (message) => client.send(DUEL_CHANNEL, message),
      close: (reason) => client.leave(DUEL_CLOSE[reason]),
    };
    this.links.set(client, { connection, allowance: { left: DUEL_LIMITS.messages.burst, at: 0 } });
    this.match.join(connection);
  }

  override onLeave(client: Client): void {
    const link = this.links.get(client);
    if (link) this.match.drop(link.connection);
  }

  describe(): { booking: Booking; phase: DuelPhase } {
    return { booking: this.match.booking, phase: this.match.phase };
  }

  hasRoomFor(playerId: string): boolean {
    return this.match.hasRoomFor(playerId);
  }

  seatGuest(challenge: Challenge): boolean {
    return this.match.seatGuest(challenge);
  }

  leave(playerId: string): Promise<void> {
    return this.match.leave(playerId);
  }

  /** Every frame is counted and checked here, before Colyseus reads any of it. */
  protected override _onMessage(client: Client & ClientPrivate, frame: Buffer): void {
    const link = this.links.get(client);
    if (!link || client.readyState !== SOCKET_OPEN) return;
    link.allowance = spend(link.allowance, 1, this.time.now(), DUEL_LIMITS.messages);
    if (link.allowance.left < 0) return this.match.expel(link.connection, 'flooding');
    if (isHandshake(frame)) return super._onMessage(client, frame);
    const message = readFrame(frame);
    if (message) this.match.receive(link.connection, message);
    else this.match.expel(link.connection, 'malformed');
  }

  /** Colyseus would keep the room, and a timer, for each reservation that was never used. */
  private async shut(reason: CloseReason): Promise<void> {
    for (const timer of Object.values(this.reservedSeatTimeouts)) clearTimeout(timer);
    this.reservedSeats = {};
    await this.disconnect(DUEL_CLOSE[reason] as number);
  }
}
