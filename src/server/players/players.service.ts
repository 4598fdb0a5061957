import { createHash, randomBytes, randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import type { Player, PlayerChoices } from '../../api/players.ts';
import type { Language } from '../../rules/language.ts';
import { Clock } from '../clock.ts';
import { prepared } from '../database/prepared.ts';
import { Random } from '../random.ts';
import { inventGuestName } from './guest-name.ts';
import { PlayerRow } from './player.entity.ts';
import { SessionRow } from './session.entity.ts';

/** Runs in the transaction that creates the player. */
export type NewPlayerListener = (manager: EntityManager, player: Player) => Promise<void>;

const DEFAULT_LANGUAGE: Language = 'fr';
const TOKEN_BYTES = 32;

const findPlayer = prepared<Player>(
  'find-player',
  'SELECT id, name, language FROM players WHERE id = (SELECT player_id FROM sessions WHERE token_hash = $1)',
);

/** A fast hash is enough: a token is random, so there is no dictionary to try. */
function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}

@Injectable()
export class PlayersService {
  private readonly listeners: NewPlayerListener[] = [];

  constructor(
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
    private readonly random: Random,
  ) {}

  onNewPlayer(listener: NewPlayerListener): void {
    this.listeners.push(listener);
  }

  async createGuest({
    name,
    language = DEFAULT_LANGUAGE,
  }: PlayerChoices): Promise<{ player: Player; token: string }> {
    const player = { id: randomUUID(), name: name ?? inventGuestName(language, this.random), language };
    const token = randomBytes(TOKEN_BYTES).toString('base64url');
    const createdAt = new Date(this.clock.now());
    await this.dataSource.transaction(async (manager) => {
      await manager.insert(PlayerRow, { ...player, createdAt });
      await manager.insert(SessionRow, { tokenHash: hashToken(token), playerId: player.id, createdAt });
      for (const listener of this.listeners) await listener(manager, player);
    });
    return { player, token };
  }

  async findBySession(token: string | undefined): Promise<Player | null> {
    if (token === undefined) return null;
    const [player] = await findPlayer(this.dataSource.manager, [hashToken(token)]);
    return player ?? null;
  }

  async update(player: Player, choices: PlayerChoices): Promise<Player> {
    if (Object.keys(choices).length > 0) await this.dataSource.manager.update(PlayerRow, player.id, choices);
    return { ...player, ...choices };
  }
}
