import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { LedgerReason } from '../../api/ledger.ts';
import { changeEndurance } from '../../rules/character/endurance.ts';
import type { Hero } from '../../rules/character/hero.ts';
import { gainXp } from '../../rules/character/levels.ts';
import { Clock } from '../clock.ts';
import { sql, type Sql } from '../database/sql.ts';
import { toColumns, toHero, type HeroColumns } from './hero-columns.ts';
import { nextPosition } from './pages.ts';

/** Amounts to add, negative to take away. HP and endurance change with the rest, but the entry omits them. */
export interface Change {
  readonly reason: LedgerReason;
  readonly xp?: number;
  readonly mana?: number;
  readonly gold?: number;
  readonly hp?: number;
  readonly endurance?: number;
}

export interface LockedHero extends Hero {
  readonly id: string;
  /** The instant that its endurance was read for. */
  readonly readAt: number;
}

export interface Receipt {
  /** After the change. */
  readonly hero: LockedHero;
  readonly levelsGained: number;
}

/** What `applyTo` returns for a key that it has not seen. It stores nothing. */
export function receiptFor(before: LockedHero, change: Change): Receipt {
  const { xp = 0, mana = 0, gold = 0, hp = 0, endurance = 0 } = change;
  const hero: LockedHero = {
    ...before,
    ...gainXp(before, xp),
    ...changeEndurance(before, endurance),
    mana: before.mana + mana,
    gold: before.gold + gold,
    hpCurrent: before.hpCurrent + hp,
  };
  return { hero, levelsGained: hero.level - before.level };
}

/** The only way that XP, mana and gold change. */
@Injectable()
export class Ledger {
  constructor(private readonly clock: Clock) {}

  /** Makes this character's other actions wait until the manager's transaction ends. */
  async lock(manager: EntityManager, id: string): Promise<LockedHero> {
    const columns = await sql<HeroColumns>`
      SELECT level, xp, stat_points AS "statPoints", gold, mana, hp, endurance,
        endurance_since AS "enduranceSince", stats, can_reassign AS "canReassign", gear, look
      FROM characters WHERE id = ${id} FOR UPDATE`.one(manager);
    // Read once the lock is held, so that a character's actions are in the order of their instants.
    const readAt = this.clock.now();
    return { ...toHero(columns, readAt), id, readAt };
  }

  /** Takes endurance alone, which makes no entry. */
  async tire(manager: EntityManager, before: LockedHero, amount: number): Promise<LockedHero> {
    const hero = { ...before, ...changeEndurance(before, -amount) };
    const { endurance, enduranceSince } = toColumns(hero, hero.readAt);
    await sql`
      UPDATE characters SET endurance = ${endurance}, endurance_since = ${enduranceSince} WHERE id = ${hero.id}`.run(
      manager,
    );
    return hero;
  }

  /** Changes nothing when the character already has an entry under this key. */
  async apply(
    manager: EntityManager,
    characterId: string,
    change: Change,
    sourceKey: string,
  ): Promise<Receipt> {
    return this.applyTo(manager, await this.lock(manager, characterId), change, sourceKey);
  }

  /**
   * `apply` for a hero who is already locked. `before` must be their latest state, from `lock` or a receipt.
   * `alongside` joins the statement's `WITH` clause, which saves a round trip. It runs even for a key already seen.
   */
  async applyTo(
    manager: EntityManager,
    before: LockedHero,
    change: Change,
    sourceKey: string,
    alongside?: Sql,
  ): Promise<Receipt> {
    const { reason, xp = 0, mana = 0, gold = 0 } = change;
    const receipt = receiptFor(before, change);
    const { hero } = receipt;
    const row = toColumns(hero, hero.readAt);
    const entered = await sql`
      WITH ${alongside ? sql`${alongside},` : sql``} entry AS (
        INSERT INTO ledger_entries (character_id, source_key, position, reason, xp, mana, gold, created_at)
        VALUES (${hero.id}, ${sourceKey}, ${nextPosition(sql`ledger_entries`, hero.id)}, ${JSON.stringify(reason)},
          ${xp}, ${mana}, ${gold}, ${new Date(hero.readAt)})
        ON CONFLICT (character_id, source_key) DO NOTHING
        RETURNING character_id
      )
      UPDATE characters
      SET level = ${row.level}, xp = ${row.xp}, stat_points = ${row.statPoints}, mana = ${row.mana},
        gold = ${row.gold}, hp = ${row.hp}, endurance = ${row.endurance}, endurance_since = ${row.enduranceSince}
      WHERE id = (SELECT character_id FROM entry)`.run(manager);
    return entered === 0 ? { hero: before, levelsGained: 0 } : receipt;
  }
}
