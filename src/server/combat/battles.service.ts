import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { z } from 'zod';
import type { BattleRequest, BattleSetupView, BestiaryProgress } from '../../api/battles.ts';
import type { Player } from '../../api/players.ts';
import type { RunTicket } from '../../api/runs.ts';
import { bonusOf } from '../../content/gear/index.ts';
import { type MonsterEntry, MONSTERS_BY_KEY } from '../../content/monsters/index.ts';
import type { Losses } from '../../rules/combat/aftermath.ts';
import { type BattleChoices, handSizeAt, planBattle } from '../../rules/combat/battle/deal.ts';
import { HAND } from '../../rules/combat/battle/tuning.ts';
import { powersOf } from '../../rules/combat/powers.ts';
import { FIGHT_ENDURANCE } from '../../rules/combat/tuning.ts';
import type { Lock } from '../../rules/combat/unlocking.ts';
import { at } from '../../rules/lists.ts';
import { PRODUCTION } from '../../rules/modes/skills.ts';
import { ApiError } from '../api-error.ts';
import { Ledger, type LockedHero } from '../character/ledger.ts';
import { heroLevelOf } from '../character/queries.ts';
import { sql } from '../database/sql.ts';
import { once } from '../idempotency/once.ts';
import { Random, SEEDS } from '../random.ts';
import { noSuchRun } from '../runs/results.service.ts';
import { findOutcome, findTicket } from '../runs/stored-runs.ts';
import { TicketsService } from '../runs/tickets.service.ts';
import { Bestiary } from './bestiary.ts';
import { CombatHooks, type Repertoire, type WordsWanted } from './combat-hooks.ts';
import { tooTired } from './combat.service.ts';
import { OpenBattleRow } from './open-battle.entity.ts';
import { findUnfinished, storeOpenBattle } from './open-battles.ts';
import { Settlements } from './settlements.ts';

const BATTLE_SOURCE = 'battle';

const WHY_LOCKED: Readonly<Record<Lock, string>> = {
  land: 'The boss of the land before this one must be beaten first.',
  boss: "More of this land's monsters must be beaten before its boss.",
  lair: "This monster's lair must be found on the map first.",
  level: "The hero must reach the last boss's level first.",
};

@Injectable()
export class BattlesService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly ledger: Ledger,
    private readonly tickets: TicketsService,
    private readonly bestiary: Bestiary,
    private readonly settlements: Settlements,
    private readonly hooks: CombatHooks,
    private readonly random: Random,
  ) {}

  async progressOf({ id }: Player): Promise<BestiaryProgress> {
    const { manager } = this.dataSource;
    const { level } = await sql<{ level: number }>`SELECT ${heroLevelOf(sql`${id}`)} AS level`.one(manager);
    return this.bestiary.progressOf(manager, { id, level });
  }

  async setUp(player: Player, hears: BattleRequest['hears']): Promise<BattleSetupView> {
    const wanted = { hears, language: player.language, count: HAND.leastWords, hardest: false, seed: 0 };
    const { words, due, hasHadLesson } = await this.repertoireOf(player, wanted);
    const unfinished = await findUnfinished(this.dataSource.manager, player.id);
    const withFewWords = hasHadLesson ? 'syllables' : 'untaught';
    return {
      recall: words[PRODUCTION].length >= HAND.leastWords ? 'words' : withFewWords,
      due,
      unfinished: unfinished && { id: unfinished.id, monsterKey: unfinished.monsterKey },
    };
  }

  async start(player: Player, request: BattleRequest, key: string | undefined): Promise<RunTicket> {
    const { monsterKey, attack, pace, language, hears } = request;
    const monster = MONSTERS_BY_KEY[monsterKey];
    const seed = this.random.below(SEEDS);
    // Before the transaction, so that no lock waits for the choice of words.
    const wanted = { hears, language, seed, count: handSizeAt(pace), hardest: monster.boss };
    const repertoire = await this.repertoireOf(player, wanted);
    const conjugates = (await this.hooks.conjugates.call(player.id)).includes(true);
    const choices = { ...repertoire, conjugates, seed, language, pace, monster, attack };

    return this.dataSource.transaction(async (manager) => {
      const hero = await this.ledger.lock(manager, player.id);
      let ticket: RunTicket | undefined;
      const id = await once(manager, { playerId: player.id, key, request: ['battle', request] }, async () => {
        ticket = await this.begin(manager, player, await this.admit(manager, hero, request), choices);
        return ticket.id;
      });
      if (ticket) return ticket;
      const issued = await findTicket(manager, player.id, id);
      if (!issued) throw new ApiError('battle_over', 'The battle of this Idempotency-Key is over.');
      return { id, plan: issued.plan, studyWordIds: [], best: null };
    });
  }

  /** Does nothing to a battle that is over or already forfeited, as its result may have just arrived. */
  forfeit(player: Player, id: string): Promise<{ losses: Losses | null }> {
    if (!z.guid().safeParse(id).success) throw noSuchRun();
    return this.dataSource.transaction(async (manager) => {
      const hero = await this.ledger.lock(manager, player.id);
      const open = await manager.findOneBy(OpenBattleRow, { id, characterId: player.id });
      if (!open && !(await findOutcome(manager, player.id, id))) throw noSuchRun();
      if (!open || open.forfeit) return { losses: null };
      const { losses } = await this.settlements.forfeit(manager, hero, open);
      return { losses };
    });
  }

  private async repertoireOf(player: Player, wanted: WordsWanted): Promise<Repertoire> {
    return at(await this.hooks.repertoire.call(player, wanted), 0);
  }

  /** Checks that the hero may fight, ends their last battle if they left it, and takes the endurance. */
  private async admit(
    manager: EntityManager,
    before: LockedHero,
    { monsterKey }: BattleRequest,
  ): Promise<LockedHero> {
    const { monsters } = await this.bestiary.progressOf(manager, before);
    const lock = monsters.find(({ key }) => key === monsterKey)?.lock;
    if (lock) throw new ApiError('monster_locked', WHY_LOCKED[lock]);
    const unfinished = await findUnfinished(manager, before.id);
    const hero = unfinished ? (await this.settlements.forfeit(manager, before, unfinished)).hero : before;
    if (hero.enduranceCurrent < FIGHT_ENDURANCE) throw tooTired(hero);
    return this.ledger.tire(manager, hero, FIGHT_ENDURANCE);
  }

  private async begin(
    manager: EntityManager,
    player: Player,
    { id, stats, gear, hpCurrent, mana, gold, readAt }: LockedHero,
    choices: Omit<BattleChoices, 'hero'> & { readonly monster: MonsterEntry },
  ): Promise<RunTicket> {
    const hero = { powers: powersOf(stats, bonusOf(gear)), hp: hpCurrent, mana };
    const plan = planBattle({ ...choices, hero });
    const ticket = await this.tickets.issuePlan(player, plan, BATTLE_SOURCE, manager);
    await storeOpenBattle(manager, {
      id: ticket.id,
      characterId: id,
      monsterKey: choices.monster.key,
      attackType: choices.attack,
      startedAt: new Date(readAt),
      gold,
    });
    return ticket;
  }
}
