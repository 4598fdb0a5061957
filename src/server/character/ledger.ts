import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { Hero } from '../../rules/character/hero.ts';
import { gainXp } from '../../rules/character/levels.ts';
import { Clock } from '../clock.ts';
import { CharacterRow } from './character.entity.ts';
import { LedgerEntryRow } from './ledger-entry.entity.ts';

export interface Change {
  readonly xp?: number;
  readonly mana?: number;
  readonly gold?: number;
}

export interface Receipt {
  /** After the change. */
  readonly hero: Hero;
  readonly levelsGained: number;
}

/** The only way that XP, mana and gold change. */
@Injectable()
export class Ledger {
  constructor(private readonly clock: Clock) {}

  /** Makes this character's other actions wait until the manager's transaction ends. */
  lock(manager: EntityManager, characterId: string): Promise<Hero> {
    return manager.findOneOrFail(CharacterRow, {
      where: { id: characterId },
      lock: { mode: 'pessimistic_write' },
    });
  }

  /** Changes nothing when the character has already had a change under this key. */
  async apply(
    manager: EntityManager,
    characterId: string,
    change: Change,
    sourceKey: string,
  ): Promise<Receipt> {
    const before = await this.lock(manager, characterId);
    if (await manager.existsBy(LedgerEntryRow, { characterId, sourceKey }))
      return { hero: before, levelsGained: 0 };

    const { xp = 0, mana = 0, gold = 0 } = change;
    const after = { ...gainXp(before, xp), mana: before.mana + mana, gold: before.gold + gold };
    const createdAt = new Date(this.clock.now());
    await manager.insert(LedgerEntryRow, { characterId, sourceKey, xp, mana, gold, createdAt });
    await manager.update(CharacterRow, characterId, after);
    return { hero: { ...before, ...after }, levelsGained: after.level - before.level };
  }
}
