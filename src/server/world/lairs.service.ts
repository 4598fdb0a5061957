import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { Lairs } from '../../api/world.ts';
import { DENS } from '../../content/monsters/dens.ts';
import { headingOf, nextLairRegion } from '../../rules/world/lairs.ts';
import { CombatHooks } from '../combat/combat-hooks.ts';
import { Explorers } from './explorers.ts';
import { lairsOf } from './lairs.ts';
import { WorldStore } from './world-store.ts';

@Injectable()
export class LairsService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly worldStore: WorldStore,
    private readonly explorers: Explorers,
    combatHooks: CombatHooks,
  ) {
    combatHooks.lairsFound.add(async (manager, playerId) =>
      (await lairsOf(manager, playerId)).flatMap(({ den }) => den.monsters),
    );
  }

  async of(playerId: string): Promise<Lairs> {
    const { origin, opened } = (await this.explorers.revealEarned(playerId)).explorer;
    const lairs = await lairsOf(this.dataSource.manager, playerId);
    const firsts = lairs.filter((lair) => lairs.find(({ den }) => den === lair.den) === lair);
    const step = DENS.trail.find(({ den }) => !firsts.some((lair) => lair.den === den));
    const { seed } = await this.worldStore.info();
    return {
      found: firsts.map(({ id, x, y, den }) => ({
        siteId: id,
        position: { x, y },
        monsters: [...den.monsters],
      })),
      heading: step
        ? headingOf(origin, nextLairRegion(seed, origin, Math.max(opened, step.fromRegion)))
        : null,
    };
  }
}
