import { Injectable } from '@nestjs/common';
import type { DuelEntry, DuelHosting, Invitation, QueueStatus } from '../../../api/duel.ts';
import type { Player } from '../../../api/players.ts';
import type { BotLevel } from '../../../rules/duel/bots.ts';
import { ALL_WORDS } from '../../../rules/typhoon/items.ts';
import type { Mode } from '../../../rules/typhoon/plan.ts';
import { ApiError } from '../../http/api-error.ts';
import { type Booking, describeEntrant, playerIdsOf } from '../booking.ts';
import { DuelRooms } from '../live/rooms.ts';
import { DuelArchive } from '../records/archive.ts';
import { InvitationCodes } from './codes.ts';
import { alreadyInDuel, DuelLocks } from './locks.ts';
import { DuelPlanner } from './planner.ts';
import { DuelQueue, opponentFor } from './queue.ts';
import { Seating } from './seating.ts';

const PLAIN = { source: ALL_WORDS, handicap: false };

/** The ways into a duel, and out of one. */
@Injectable()
export class LobbyService {
  constructor(
    private readonly planner: DuelPlanner,
    private readonly seating: Seating,
    private readonly rooms: DuelRooms,
    private readonly locks: DuelLocks,
    private readonly queue: DuelQueue,
    private readonly codes: InvitationCodes,
    private readonly archive: DuelArchive,
  ) {}

  async playBot(player: Player, request: DuelHosting & { level: BotLevel }): Promise<string> {
    const hosting = request.level === 'tutor' ? { ...request, ...PLAIN, mode: 'scribe' as const } : request;
    const host = await this.planner.enter(player, hosting, hosting.mode);
    const settings = await this.planner.settle('bot', host, hosting);
    return (await this.seating.inTurn(() => this.seating.open(settings, host, { bot: request.level }))).id;
  }

  async wait(player: Player, { mode, ...entry }: DuelEntry & { mode: Mode }): Promise<QueueStatus> {
    const person = await this.planner.enter(player, entry, mode);
    return this.seating.inTurn(async () => {
      const current = await this.locks.duelOf(player.id);
      if (current && (await this.isGathering(current))) return { status: 'matched', duelId: current };
      if (current) throw alreadyInDuel();

      const { waiter, others } = await this.queue.stay(person, mode);
      const opponent = opponentFor(waiter, others);
      if (!opponent)
        return { status: 'waiting', waitedMs: waiter.askedAt - waiter.since, others: others.length };
      const settings = await this.planner.settle('quick', opponent.person, { ...PLAIN, mode });
      return { status: 'matched', duelId: (await this.seating.open(settings, opponent.person, person)).id };
    });
  }

  stopWaiting({ id }: Player): Promise<void> {
    return this.seating.inTurn(async () => {
      await this.queue.remove(id);
      const current = await this.locks.duelOf(id);
      if (current && (await this.isGathering(current))) await this.rooms.ask(current, 'leave', id);
    });
  }

  async invite(player: Player, hosting: DuelHosting): Promise<Invitation> {
    const host = await this.planner.enter(player, hosting, hosting.mode);
    const settings = await this.planner.settle('invitation', host, hosting);
    return this.describe(player, await this.seating.inTurn(() => this.seating.open(settings, host, null)));
  }

  async preview(player: Player, code: string): Promise<Invitation> {
    return this.describe(player, await this.findInvitation(code));
  }

  accept(player: Player, code: string, entry: DuelEntry): Promise<string> {
    return this.seating.inTurn(async () => {
      const booking = await this.findInvitation(code);
      const { id, settings, host } = booking;
      if (playerIdsOf(booking).includes(player.id)) return id;
      if (!booking.challenge) {
        const guest = await this.planner.enter(player, entry, settings.mode);
        const challenge = await this.planner.challenge(settings, host, guest);
        if (await this.seating.seatGuest(id, player.id, challenge)) return id;
      }
      throw new ApiError('invitation_taken', 'Someone else has accepted this invitation.');
    });
  }

  async leave(player: Player): Promise<void> {
    const current = await this.archive.currentOf(player.id);
    if (current?.status === 'live') await this.rooms.ask(current.id, 'leave', player.id);
    else if (current) await this.archive.forget(player.id, current.id);
  }

  /** Whether it is a quick match whose players have yet to connect. */
  private async isGathering(duelId: string): Promise<boolean> {
    const room = await this.rooms.ask(duelId, 'describe');
    return room?.phase === 'waiting' && room.booking.settings.kind === 'quick';
  }

  private async findInvitation(code: string): Promise<Booking> {
    const duelId = await this.codes.find(code);
    const room = duelId ? await this.rooms.ask(duelId, 'describe') : undefined;
    if (room && room.phase !== 'over') return room.booking;
    throw new ApiError('invitation_not_found', 'No invitation has this code. It may have expired.');
  }

  private async describe(reader: Player, booking: Booking): Promise<Invitation> {
    const { id, code, host, settings, challenge } = booking;
    return {
      duelId: id,
      code: code ?? '',
      host: describeEntrant(host),
      settings,
      languages: await this.planner.languagesOf(settings, host),
      isOpen: challenge === null,
      isMine: playerIdsOf(booking).includes(reader.id),
    };
  }
}
