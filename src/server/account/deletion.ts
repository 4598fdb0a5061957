import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { Player } from '../../api/players.ts';
import { Ledger } from '../character/ledger.ts';
import { PlayerRow } from '../players/player.entity.ts';
import { PlayerHooks } from '../players/player-hooks.ts';
import { PlayersService } from '../players/players.service.ts';
import { Atlas } from '../world/atlas.ts';

@Injectable()
export class Deletion {
  constructor(
    private readonly atlas: Atlas,
    private readonly players: PlayersService,
    private readonly ledger: Ledger,
    private readonly hooks: PlayerHooks,
  ) {}

  async delete(player: Player): Promise<void> {
    for (const share of this.hooks.shares) await share.withdraw?.(player);
    await this.deleteIf(player.id, () => Promise.resolve(true));
  }

  /** Asks once nothing else can act for the player, and returns the answer. A plot is freed, so the world is locked too. */
  deleteIf(playerId: string, isDue: (manager: EntityManager) => Promise<boolean>): Promise<boolean> {
    return this.atlas.change(async (manager) => {
      if (!(await manager.existsBy(PlayerRow, { id: playerId }))) return false;
      await this.players.lock(manager, playerId);
      await this.ledger.lock(manager, playerId);
      if (!(await isDue(manager))) return false;
      for (const share of this.hooks.shares.toReversed()) await share.beforeDeletion?.(manager, playerId);
      await manager.delete(PlayerRow, playerId);
      return true;
    });
  }
}
