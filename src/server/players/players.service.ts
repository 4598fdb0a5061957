import { randomBytes, randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { DataSource, type EntityManager } from 'typeorm';
import type { Player, PlayerChoices, PlayerStatus } from '../../api/players.ts';
import type { Language } from '../../rules/language.ts';
import { Clock } from '../clock.ts';
import { prepared } from '../database/prepared.ts';
import { ApiError } from '../http/api-error.ts';
import { Random } from '../random.ts';
import { fingerprint } from './fingerprint.ts';
import { inventGuestName } from './guest-name.ts';
import { PlayerRow } from './player.entity.ts';
import { PlayerHooks } from './player-hooks.ts';
import { readSessionCookie } from './session-cookie.ts';
import { SessionRow } from './session.entity.ts';
import { suspension } from './suspension.ts';

/** Runs in the transaction that creates the player. */
export type NewPlayerListener = (manager: EntityManager, player: Player) => Promise<void>;

export interface Session {
  readonly player: Player;
  readonly token: string;
}

const DEFAULT_LANGUAGE: Language = 'fr';
const TOKEN_BYTES = 32;
export const SESSIONS_PER_PLAYER = 50;

const findPlayer = prepared<Player & { isSuspended: boolean }>(
  'find-player',
  `SELECT id, name, language, suspended_at IS NOT NULL AS "isSuspended"
   FROM players WHERE id = (SELECT player_id FROM sessions WHERE token_hash = $1)`,
);

const END_OLDEST_SESSIONS = `
  DELETE FROM sessions WHERE token_hash IN (
    SELECT token_hash FROM sessions WHERE player_id = $1 ORDER BY created_at DESC OFFSET $2)`;

@Injectable()
export class PlayersService {
  private readonly listeners: NewPlayerListener[] = [];

  constructor(
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
    private readonly random: Random,
    private readonly hooks: PlayerHooks,
  ) {}

  onNewPlayer(listener: NewPlayerListener): void {
    this.listeners.push(listener);
  }

  async createGuest({ name, language = DEFAULT_LANGUAGE }: PlayerChoices): Promise<Session> {
    const player = { id: randomUUID(), name: name ?? inventGuestName(language, this.random), language };
    const createdAt = new Date(this.clock.now());
    return this.dataSource.transaction(async (manager) => {
      await manager.insert(PlayerRow, { ...player, createdAt, onTrialSince: createdAt });
      for (const listener of this.listeners) await listener(manager, player);
      return { player, token: await this.addSession(manager, player.id) };
    });
  }

  /** Who sent a request. Refuses a suspended player, but on the routes that let someone else use the browser. */
  identify(request: FastifyRequest): Promise<Player | null> {
    return this.findBySession(
      readSessionCookie(request),
      request.routeOptions.config.endpoint?.evenIfSuspended,
    );
  }

  async findBySession(token: string | undefined, evenIfSuspended = false): Promise<Player | null> {
    if (token === undefined) return null;
    const [found] = await findPlayer(this.dataSource.manager, [fingerprint(token)]);
    if (!found) return null;
    const { isSuspended, ...player } = found;
    if (isSuspended && !evenIfSuspended) throw suspension();
    return player;
  }

  async update(player: Player, choices: PlayerChoices): Promise<Player> {
    if (Object.keys(choices).length > 0) await this.dataSource.manager.update(PlayerRow, player.id, choices);
    return { ...player, ...choices };
  }

  async statusOf(manager: EntityManager, playerId: string): Promise<PlayerStatus> {
    const [status] = await manager.query<[PlayerStatus]>(
      `SELECT (SELECT name FROM accounts WHERE player_id = $1) AS "signInName",
        ${this.hooks.condition('progress')} AS "hasProgress", ${this.hooks.condition('inClass')} AS "inClass"`,
      [playerId],
    );
    return status;
  }

  /** Held while a player's ways in change: what was checked under it stays true until the commit. */
  async lock(manager: EntityManager, playerId: string): Promise<PlayerRow> {
    const row = await manager.findOne(PlayerRow, {
      where: { id: playerId },
      lock: { mode: 'for_no_key_update' },
    });
    if (!row) throw new ApiError('no_session', 'This player has just been deleted.');
    return row;
  }

  /** Takes the player's lock, and returns a token for `writeSessionCookie`. */
  async openSession(manager: EntityManager, playerId: string): Promise<string> {
    if ((await this.lock(manager, playerId)).suspendedAt) throw suspension();
    await manager.query(END_OLDEST_SESSIONS, [playerId, SESSIONS_PER_PLAYER - 1]);
    return this.addSession(manager, playerId);
  }

  /** Ends the session that a request came with, if any. A guest with progress must have `confirmed`. */
  async leaveSession(manager: EntityManager, request: FastifyRequest, confirmed = false): Promise<void> {
    const { player } = request;
    const token = readSessionCookie(request);
    if (!player || token === undefined) return;
    const { signInName, hasProgress } = await this.statusOf(manager, player.id);
    if (signInName === null && hasProgress && !confirmed) {
      throw new ApiError(
        'guest_has_progress',
        'This session is that of a guest, whose progress would be lost. Send "abandonGuest": true to go on.',
      );
    }
    await manager.delete(SessionRow, { tokenHash: fingerprint(token) });
  }

  async endSessions(manager: EntityManager, playerId: string): Promise<void> {
    await manager.delete(SessionRow, { playerId });
  }

  private async addSession(manager: EntityManager, playerId: string): Promise<string> {
    const token = randomBytes(TOKEN_BYTES).toString('base64url');
    const createdAt = new Date(this.clock.now());
    await manager.insert(SessionRow, { tokenHash: fingerprint(token), playerId, createdAt });
    return token;
  }
}
