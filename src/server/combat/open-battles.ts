import { type EntityManager, IsNull } from 'typeorm';
import { sql } from '../database/sql.ts';
import { OpenBattleRow } from './open-battle.entity.ts';
import { encounter } from './stored-fights.ts';

export async function storeOpenBattle(
  manager: EntityManager,
  battle: Omit<OpenBattleRow, 'forfeit'>,
): Promise<void> {
  const { id, characterId, monsterKey, attackType, startedAt, gold } = battle;
  await sql`
    WITH met AS (${encounter(characterId, monsterKey, 0)})
    INSERT INTO open_battles (id, character_id, monster_key, attack_type, started_at, gold)
    VALUES (${id}, ${characterId}, ${monsterKey}, ${attackType}, ${startedAt}, ${gold})`.run(manager);
}

/** The battle that is neither finished nor forfeited. */
export function findUnfinished(manager: EntityManager, characterId: string): Promise<OpenBattleRow | null> {
  return manager.findOneBy(OpenBattleRow, { characterId, forfeit: IsNull() });
}
