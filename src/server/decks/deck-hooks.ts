import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';

/** Called in the transaction of the change, once it is stored, for the player who made it. */
export type DeckListener = (manager: EntityManager, playerId: string) => Promise<void>;

/** Where later features register to hear that words have left a player's decks, come back, or been imported. */
@Injectable()
export class DeckHooks {
  private readonly listeners: DeckListener[] = [];

  onChange(listener: DeckListener): void {
    this.listeners.push(listener);
  }

  async announce(manager: EntityManager, playerId: string): Promise<void> {
    for (const listener of this.listeners) await listener(manager, playerId);
  }
}
