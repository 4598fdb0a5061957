import type { Server } from 'node:http';
import { matchMaker } from '@colyseus/core';
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { DuelPhase } from '../../../api/duel-socket.ts';
import type { Reservation } from '../../../api/duel.ts';
import { SEATS } from '../../../rules/duel/plan.ts';
import { ApiError } from '../../http/api-error.ts';
import { DUEL_LIMITS } from '../tuning.ts';
import { DuelTransport, useMatchMaker } from './colyseus.ts';
import { type DuelRoom, ROOM_NAME, type RoomCalls, type RoomOptions } from './duel.room.ts';

type Answer<Call extends keyof RoomCalls> = Awaited<ReturnType<RoomCalls[Call]>>;

function notLive(): ApiError {
  return new ApiError('duel_not_live', 'No duel with this id is being played.');
}

/** The live duels. A room's id is its duel's. */
@Injectable()
export class DuelRooms implements OnModuleInit, OnModuleDestroy {
  private readonly own = new Set<DuelRoom>();
  private stop?: () => Promise<void>;
  private isDraining = false;

  constructor(private readonly http: HttpAdapterHost) {}

  async onModuleInit(): Promise<void> {
    const release = await useMatchMaker();
    const transport = new DuelTransport(this.http.httpAdapter.getHttpServer() as Server);
    this.stop = () => transport.close().then(release);
  }

  async onModuleDestroy(): Promise<void> {
    const { stop } = this;
    this.stop = undefined;
    await this.cutAll();
    await stop?.();
  }

  get count(): number {
    return this.own.size;
  }

  get phases(): DuelPhase[] {
    return [...this.own].map(({ match }) => match.phase);
  }

  /** From now on no duel begins here. Those in play go on. */
  drain(): void {
    this.isDraining = true;
    for (const { match } of this.own) if (match.phase === 'waiting') match.close('cut');
  }

  /** Results that are being stored are waited for. */
  async cutAll(): Promise<void> {
    for (const room of this.own) room.match.close('cut');
    await Promise.all([...this.own].map(({ closed }) => closed));
  }

  async open(options: RoomOptions): Promise<DuelRoom> {
    if (!this.stop || this.isDraining) {
      throw new ApiError('duels_full', 'The server is stopping, and opens no more duels.');
    }
    if (this.count >= DUEL_LIMITS.roomsPerProcess) {
      throw new ApiError('duels_full', `The server already holds ${DUEL_LIMITS.roomsPerProcess} duels.`, 30);
    }
    const { roomId } = await matchMaker.handleCreateRoom(ROOM_NAME, options);
    const room = matchMaker.getLocalRoomById(roomId) as DuelRoom;
    this.own.add(room);
    void room.closed.then(() => this.own.delete(room));
    return room;
  }

  async isLive(id: string): Promise<boolean> {
    return matchMaker.driver.has(id);
  }

  /** Undefined if there is no such room. */
  async ask<Call extends keyof RoomCalls>(
    id: string,
    call: Call,
    ...args: Parameters<RoomCalls[Call]>
  ): Promise<Answer<Call> | undefined> {
    return (await this.isLive(id)) ? matchMaker.remoteRoomCall<Answer<Call>>(id, call, args) : undefined;
  }

  async reserve(id: string, playerId: string): Promise<Reservation> {
    if ((await this.ask(id, 'hasRoomFor', playerId)) === false) {
      throw new ApiError('too_many_spectators', `${DUEL_LIMITS.spectators} people already watch this duel.`);
    }
    const room = await matchMaker.getRoomById(id);
    if (!room) throw notLive();
    // It only fails when the room is closing.
    const { sessionId } = await matchMaker.reserveSeatFor(room, {}, { playerId }).catch(() => {
      throw notLive();
    });
    const { name, roomId, processId, publicAddress, clients } = room;
    const maxClients = SEATS.length + DUEL_LIMITS.spectators;
    return { sessionId, room: { name, roomId, processId, publicAddress, clients, maxClients } };
  }
}
