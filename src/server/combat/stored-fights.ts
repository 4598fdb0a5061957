import type { EntityManager } from 'typeorm';
import { z } from 'zod';
import type { PageQuery } from '../../api/paging.ts';
import type { MonsterKey } from '../../rules/combat/monster.ts';
import { nextPosition, readPage, type PagedList } from '../character/pages.ts';
import { sql, type Sql } from '../database/sql.ts';
import { ApiError } from '../api-error.ts';
import { LISTED_COLUMNS } from './describe-fight.ts';
import { FightRow, type QuickFight, type StoredFight } from './fight.entity.ts';

const fightIdSchema = z.guid();

const FIGHTS: PagedList<FightRow> = {
  entity: FightRow,
  columns: LISTED_COLUMNS,
  identify: (id) => (fightIdSchema.safeParse(id).success ? { id } : null),
};

/** The statement that marks a monster as met, and adds to the wins against it. */
export function encounter(characterId: string, monsterKey: MonsterKey, wins: number): Sql {
  const change = wins === 0 ? sql`NOTHING` : sql`UPDATE SET wins = met.wins + excluded.wins`;
  return sql`INSERT INTO encounters AS met (character_id, monster_key, wins) VALUES (${characterId}, ${monsterKey}, ${wins})
    ON CONFLICT (character_id, monster_key) DO ${change}`;
}

/** Entries for a `WITH` clause, so that a quick fight is stored by the statement that pays it. */
export function fightWrites(fight: StoredFight): Sql {
  const { id, characterId, createdAt, monsterKey, attackType, winner, tally, record } = fight;
  const wins = Number(tally.typed === true && winner === 'player');
  return sql`met AS (${encounter(characterId, monsterKey, wins)}), fought AS (
    INSERT INTO fights (id, character_id, position, created_at, monster_key, attack_type, winner, tally, record)
    VALUES (${id}, ${characterId}, ${nextPosition(sql`fights`, characterId)}, ${createdAt}, ${monsterKey},
      ${attackType}, ${winner}, ${JSON.stringify(tally)}, ${JSON.stringify(record)}))`;
}

export async function storeFight(manager: EntityManager, fight: StoredFight): Promise<void> {
  await sql`WITH ${fightWrites(fight)} SELECT`.run(manager);
}

export async function findFight(
  manager: EntityManager,
  characterId: string,
  id: string,
): Promise<QuickFight> {
  const where = FIGHTS.identify(id);
  const fight = where && (await manager.findOneBy(FightRow, { id, characterId }));
  if (!fight?.record) throw new ApiError('fight_not_found', 'This hero has no quick fight with this id.');
  return { ...fight, record: fight.record };
}

export function listFights(
  manager: EntityManager,
  characterId: string,
  query: PageQuery,
): Promise<Pick<StoredFight, (typeof LISTED_COLUMNS)[number]>[]> {
  return readPage(manager, FIGHTS, characterId, query);
}
