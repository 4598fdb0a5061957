import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { BestiaryProgress } from '../../api/battles.ts';
import { MONSTERS } from '../../content/monsters/index.ts';
import { lockOf, nextMonster, winsBeforeBoss } from '../../rules/combat/unlocking.ts';
import { CombatHooks } from './combat-hooks.ts';
import { findWins } from './queries.ts';

@Injectable()
export class Bestiary {
  constructor(private readonly hooks: CombatHooks) {}

  async progressOf(
    manager: EntityManager,
    { id, level }: { readonly id: string; readonly level: number },
  ): Promise<BestiaryProgress> {
    const wins = await findWins(manager, id);
    const beaten = new Set([...wins].flatMap(([key, count]) => (count > 0 ? key : [])));
    const lairsFound = new Set((await this.hooks.lairsFound.call(manager, id)).flat());
    return {
      monsters: MONSTERS.map((monster) => ({
        key: monster.key,
        met: wins.has(monster.key),
        wins: wins.get(monster.key) ?? 0,
        lock: lockOf(MONSTERS, monster, { beaten, lairsFound }, level),
        lairFound: lairsFound.has(monster.key),
        winsNeeded: monster.boss ? winsBeforeBoss(MONSTERS, monster.land, beaten) : 0,
      })),
      next: nextMonster(MONSTERS, { beaten, lairsFound }, level),
    };
  }
}
