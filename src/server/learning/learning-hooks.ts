import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';

/** Called in the transaction of the change, once it is stored, and under the character's lock. */
export type LearningListener = (manager: EntityManager, playerId: string) => Promise<void>;

/** Where later features register to hear that a player's memory, decks or finished lessons have changed. */
@Injectable()
export class LearningHooks {
  private readonly listeners: LearningListener[] = [];

  onChange(listener: LearningListener): void {
    this.listeners.push(listener);
  }

  async announce(manager: EntityManager, playerId: string): Promise<void> {
    for (const listener of this.listeners) await listener(manager, playerId);
  }
}
