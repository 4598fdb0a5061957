import type { FightOutcome, FightRequest } from '../../api/combat.ts';
import { MONSTERS_BY_KEY } from '../../content/monsters/index.ts';
import { NEW_HERO, type Hero } from '../../rules/character/hero.ts';
import type { MonsterKey } from '../../rules/combat/monster.ts';
import { CharacterRow } from '../character/character.entity.ts';
import { toColumns } from '../character/hero-columns.ts';
import type { Client } from './client.ts';
import { sharedWorld, type Guest } from './world.ts';

/** A French-speaking player of the shared world, whose hero differs from a new one as told. */
export async function guestWith(hero: Partial<Hero>): Promise<Guest> {
  const { guest, dataSource, clock } = await sharedWorld();
  const player = await guest({ name: 'Mina' });
  await dataSource.manager.update(CharacterRow, player.id, toColumns({ ...NEW_HERO, ...hero }, clock.now()));
  return player;
}

export function against(
  monster: MonsterKey,
  idempotencyKey?: string,
): { body: FightRequest; headers: Record<string, string> } {
  const body = { monsterId: MONSTERS_BY_KEY[monster].id, attackType: 'melee' } as const;
  const headers: Record<string, string> =
    idempotencyKey === undefined ? {} : { 'idempotency-key': idempotencyKey };
  return { body, headers };
}

export function fight(client: Client, monster: MonsterKey, idempotencyKey?: string): Promise<FightOutcome> {
  return client.call('POST /api/combat/start', against(monster, idempotencyKey));
}
