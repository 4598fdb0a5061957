import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { Character, Rest } from '../../api/character.ts';
import type { Player } from '../../api/players.ts';
import { quoteRest } from '../../rules/character/inn.ts';
import type { Look } from '../../rules/character/look.ts';
import {
  obstacleToStats,
  pointsBetween,
  raiseStats,
  reassignStats,
  withPointsBack,
  type Build,
  type Stats,
} from '../../rules/character/stats.ts';
import { Clock } from '../clock.ts';
import { ApiError } from '../api-error.ts';
import { once } from '../idempotency/once.ts';
import { CharacterRow } from './character.entity.ts';
import { describeCharacter } from './describe-character.ts';
import { toHero } from './hero-columns.ts';
import { Ledger } from './ledger.ts';

function checkStats(from: Build, stats: Stats): void {
  const obstacle = obstacleToStats(from, stats);
  if (obstacle === 'stat_lowered') {
    throw new ApiError(obstacle, `A stat cannot go below these: ${JSON.stringify(from.stats)}.`);
  }
  if (obstacle === 'not_enough_points') {
    const points = `${pointsBetween(from.stats, stats)} needed, ${from.statPoints} held`;
    throw new ApiError(obstacle, `Too few stat points: ${points}. Each level gives more.`);
  }
}

@Injectable()
export class CharacterService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly ledger: Ledger,
    private readonly clock: Clock,
  ) {}

  async read(player: Player): Promise<Character> {
    const row = await this.dataSource.manager.findOneByOrFail(CharacterRow, { id: player.id });
    return describeCharacter(player.name, toHero(row, this.clock.now()));
  }

  spendPoints(player: Player, totals: Partial<Stats>): Promise<Character> {
    return this.dataSource.transaction(async (manager) => {
      const hero = await this.ledger.lock(manager, player.id);
      const stats = { ...hero.stats, ...totals };
      checkStats(hero, stats);
      const { statPoints, hpCurrent } = raiseStats(hero, stats);
      await manager.update(CharacterRow, player.id, { stats, statPoints, hp: hpCurrent });
      return describeCharacter(player.name, { ...hero, stats, statPoints, hpCurrent });
    });
  }

  reassignPoints(player: Player, stats: Stats, key: string | undefined): Promise<Character> {
    return this.dataSource.transaction(async (manager) => {
      let hero = await this.ledger.lock(manager, player.id);
      await once(manager, { playerId: player.id, key, request: ['reassign', stats] }, async () => {
        if (!hero.canReassign)
          throw new ApiError('already_reassigned', 'Stat points can be reassigned only once.');
        checkStats(withPointsBack(hero), stats);
        hero = { ...hero, ...reassignStats(hero, stats), canReassign: false };
        const { statPoints, hpCurrent: hp, canReassign } = hero;
        await manager.update(CharacterRow, player.id, { stats, statPoints, hp, canReassign });
      });
      return describeCharacter(player.name, hero);
    });
  }

  async chooseLook(player: Player, look: Look): Promise<Character> {
    await this.dataSource.manager.update(CharacterRow, player.id, { look });
    return this.read(player);
  }

  rest(player: Player, key: string | undefined): Promise<Rest> {
    return this.dataSource.transaction(async (manager) => {
      let hero = await this.ledger.lock(manager, player.id);
      const rest = await once(manager, { playerId: player.id, key, request: ['rest'] }, async () => {
        const { fullPrice, mana, hp, endurance } = quoteRest(hero);
        if (fullPrice === 0) throw new ApiError('already_rested', 'HP and endurance are already full.');
        if (mana === 0) {
          throw new ApiError(
            'not_enough_mana',
            `The hero has no mana, and a full rest takes ${fullPrice}. Typing is free and earns mana.`,
          );
        }
        const change = { reason: { kind: 'inn', hp, endurance }, mana: -mana, hp, endurance } as const;
        ({ hero } = await this.ledger.applyTo(manager, hero, change, `inn:${randomUUID()}`));
        return { mana, hp, endurance };
      });
      return { ...rest, character: describeCharacter(player.name, hero) };
    });
  }
}
