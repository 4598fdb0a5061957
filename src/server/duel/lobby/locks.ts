import { Inject, Injectable } from '@nestjs/common';
import { ApiError } from '../../http/api-error.ts';
import { DuelRooms } from '../live/rooms.ts';
import { PRESENCE, type Presence } from './presence.ts';

function keyOf(playerId: string): string {
  return `duel:locks:${playerId}`;
}

export function alreadyInDuel(): ApiError {
  return new ApiError('already_in_duel', 'The player is in another duel. Finish it or leave it first.');
}

/** One duel at a time. A lock only counts while its room says so, and so never outlives a duel or a process. */
@Injectable()
export class DuelLocks {
  constructor(
    @Inject(PRESENCE) private readonly presence: Presence,
    private readonly rooms: DuelRooms,
  ) {}

  async duelOf(playerId: string, except?: string): Promise<string | null> {
    for (const id of [...(await this.presence.smembers(keyOf(playerId)))]) {
      if (id === except) continue;
      const room = await this.rooms.ask(id, 'describe');
      if (room && room.phase !== 'over') return id;
      await this.release(playerId, id);
    }
    return null;
  }

  /** It writes before it looks, so two processes cannot both succeed. */
  async take(playerId: string, duelId: string): Promise<void> {
    await this.presence.sadd(keyOf(playerId), duelId);
    if ((await this.duelOf(playerId, duelId)) === null) return;
    await this.release(playerId, duelId);
    throw alreadyInDuel();
  }

  async release(playerId: string, duelId: string): Promise<void> {
    await this.presence.srem(keyOf(playerId), duelId);
  }
}
