import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { BattleOutcome } from '../../api/battles.ts';
import { MONSTERS_BY_KEY } from '../../content/monsters/index.ts';
import type { Losses } from '../../rules/combat/aftermath.ts';
import { forfeitOf, lossesOf, rewardsOfWords, settleBattle } from '../../rules/combat/battle-stakes.ts';
import { BATTLE_ENGINE } from '../../rules/combat/battle/battle.ts';
import { type BattlePlan, isBattlePlan } from '../../rules/combat/battle/plan.ts';
import { type BattleSummary, isBattleSummary } from '../../rules/combat/battle/summary.ts';
import { ATTACK_TYPES } from '../../rules/combat/monster.ts';
import { minBy, sum } from '../../rules/lists.ts';
import type { RunPlan } from '../../rules/runs/plan.ts';
import { Ledger, type LockedHero } from '../character/ledger.ts';
import { Random, SEEDS } from '../random.ts';
import { noSuchRun } from '../runs/results.service.ts';
import type { OwnRules, Settled } from '../runs/run-hooks.ts';
import { Bestiary } from './bestiary.ts';
import { CombatHooks } from './combat-hooks.ts';
import { FightRow } from './fight.entity.ts';
import { OpenBattleRow } from './open-battle.entity.ts';
import { storeFight } from './stored-fights.ts';

interface ReplayedBattle {
  readonly id: string;
  readonly plan: BattlePlan;
  readonly summary: BattleSummary;
  readonly endedAt: Date;
}

/** Ends battles: with their result, or without one. Each method needs the hero's lock. */
@Injectable()
export class Settlements {
  constructor(
    private readonly ledger: Ledger,
    private readonly bestiary: Bestiary,
    private readonly hooks: CombatHooks,
    private readonly random: Random,
  ) {}

  rulesOf(plan: RunPlan): OwnRules | null {
    if (!isBattlePlan(plan)) return null;
    return {
      engine: BATTLE_ENGINE,
      rewardsOf: rewardsOfWords,
      settle: (manager, hero, { id, summary, endedAt }) => {
        if (!isBattleSummary(summary)) throw new Error('A battle was replayed by another engine.');
        return this.settle(manager, hero, { id, plan, summary, endedAt });
      },
    };
  }

  /** `losses` is null after a false start, which is no defeat. */
  async forfeit(
    manager: EntityManager,
    hero: LockedHero,
    { id, monsterKey, attackType, gold, startedAt }: OpenBattleRow,
  ): Promise<{ hero: LockedHero; losses: Losses | null }> {
    const forfeit = forfeitOf(hero, gold, hero.readAt - startedAt.getTime());
    await manager.update(OpenBattleRow, id, { forfeit });
    if (!forfeit.isDefeat) return { hero, losses: null };

    const reason = { kind: 'fight', fightId: id, monsterKey, winner: 'monster' } as const;
    const change = { reason, gold: -forfeit.gold, hp: -forfeit.hp, endurance: -forfeit.endurance };
    const receipt = await this.ledger.applyTo(manager, hero, change, `forfeit:${id}`);
    const losses = lossesOf(forfeit);
    await storeFight(manager, {
      id,
      characterId: hero.id,
      createdAt: new Date(hero.readAt),
      monsterKey,
      attackType,
      winner: 'monster',
      tally: { typed: true, roundCount: 1, rewards: { xp: 0, gold: 0 }, losses, levelsGained: 0 },
      record: null,
    });
    return { hero: receipt.hero, losses };
  }

  private async settle(manager: EntityManager, before: LockedHero, battle: ReplayedBattle): Promise<Settled> {
    const { id, plan, summary, endedAt } = battle;
    const stakes = await manager.findOneBy(OpenBattleRow, { id });
    if (!stakes) throw noSuchRun();
    const { monsterKey } = stakes;
    const monster = MONSTERS_BY_KEY[monsterKey];
    const finished = { monster, plan, summary, stakes, lateMs: before.readAt - endedAt.getTime() };
    const { change, ...settlement } = settleBattle(before, finished, this.random.below(SEEDS));
    const { ending, rewards, losses } = settlement;
    const { winner, strikes, blowsTaken } = summary.battle;
    const former = await this.bestiary.progressOf(manager, before);

    const fled = ending === 'fled' || undefined;
    const reason = { kind: 'fight', fightId: id, monsterKey, winner, fled } as const;
    const isSilent = (fled ?? stakes.forfeit?.isDefeat) && Object.values(change).every((amount) => !amount);
    const receipt = isSilent
      ? { hero: before, levelsGained: 0 }
      : await this.ledger.applyTo(manager, before, { reason, ...change }, `fight:${id}`);

    if (stakes.forfeit) await manager.delete(FightRow, id);
    if (!fled) {
      const roundCount = Math.max(1, sum(Object.values(strikes)) + blowsTaken);
      const mostUsed = minBy([stakes.attackType, ...ATTACK_TYPES], (attack) => -strikes[attack]);
      await storeFight(manager, {
        id,
        characterId: before.id,
        createdAt: new Date(before.readAt),
        monsterKey,
        attackType: mostUsed ?? stakes.attackType,
        winner,
        tally: { typed: true, roundCount, rewards, losses, levelsGained: receipt.levelsGained },
        record: null,
      });
    }

    const isWon = ending === 'won';
    const wins = (former.monsters.find(({ key }) => key === monsterKey)?.wins ?? 0) + Number(isWon);
    const additions = isWon
      ? await this.hooks.won.call(manager, { ...battle, playerId: before.id, monster, wins })
      : [];
    // Listeners may have paid the hero, and shown them a lair.
    const hero = isWon ? await this.ledger.lock(manager, before.id) : receipt.hero;
    const { monsters, next } = isWon ? await this.bestiary.progressOf(manager, hero) : former;
    const unlocked = monsters.filter(({ lock }, index) => !lock && former.monsters[index]?.lock);
    const outcome: BattleOutcome = {
      ...settlement,
      monsterKey,
      wins,
      unlocked: unlocked.map(({ key }) => key),
      next,
      drop: null,
    };
    Object.assign(outcome, ...additions);
    return { hero, outcome: { battle: outcome } };
  }
}
