import { Module, type OnModuleInit } from '@nestjs/common';
import { collectDrop } from '../gear/bags.ts';
import { Random, SEEDS } from '../random.ts';
import { CombatHooks } from './combat-hooks.ts';
import { CombatModule } from './combat.module.ts';

/** Lets a won battle drop gear. The seed is not the plan's, which the page knows in advance. */
@Module({ imports: [CombatModule] })
export class DropsModule implements OnModuleInit {
  constructor(
    private readonly combat: CombatHooks,
    private readonly random: Random,
  ) {}

  onModuleInit(): void {
    this.combat.won.add(async (manager, { playerId, monster }) => ({
      drop: await collectDrop(manager, playerId, monster, this.random.below(SEEDS)),
    }));
  }
}
