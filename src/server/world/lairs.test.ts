import { afterAll, expect, it, onTestFinished } from 'vitest';
import type { Site } from '../../api/world.ts';
import { QUICK_MONSTERS, MONSTERS_BY_KEY, type MonsterEntry } from '../../content/monsters/index.ts';
import type { MonsterKey } from '../../rules/combat/monster.ts';
import { at } from '../../rules/lists.ts';
import { monstersOfLair } from '../../rules/world/lairs.ts';
import { filesOf, readManifest } from '../backup/releases/testing/manifest.ts';
import { openRelease } from '../backup/releases/testing/open-release.ts';
import { LairStrength } from '../database/migrations/093-lair-strength.ts';
import { raw, sql } from '../database/sql.ts';
import { rolledBack } from '../testing/rolled-back.ts';

const world = await openRelease(filesOf('0.1.0').backup);
afterAll(() => world.close());
const owner = Object.assign(world.visitor(), { cookie: readManifest('0.1.0').cookies.owner });

/** The lairs of the saved world, each with the monsters that 0.1.0 stored in it. */
const saved = await sql<{ id: string; monsters: MonsterKey[] }>`
  SELECT id, traits -> 'monsters' AS monsters FROM sites WHERE type = 'lair' AND interactive ORDER BY id
`.all(world.dataSource.manager);
await sql`
  INSERT INTO discoveries (player_id, x, y, position)
  SELECT ${(await owner.call('GET /api/account')).id}, x, y, 1000 FROM regions ON CONFLICT DO NOTHING
`.run(world.dataSource.manager);

/** By `send`, since `call` would refuse a monster that the API's schema lacks. */
async function shownLair({ id }: { id: string }): Promise<object> {
  const response = await owner.send('GET /api/sites/:id', { params: { id } });
  return { id, monsters: ((await response.json()) as Site).monsters };
}

it('the lairs of the 0.1.0 world show the monsters that they had', async () => {
  expect(saved).toHaveLength(6);
  expect(await Promise.all(saved.map(shownLair))).toEqual(saved);
});

it('a monster added to the content reaches the old lairs of its level, and no other', async () => {
  const slug: MonsterEntry = { ...MONSTERS_BY_KEY.tadpole, key: 'slug' as MonsterKey, maxLevel: 1 };
  (QUICK_MONSTERS as MonsterEntry[]).push(slug);
  onTestFinished(() => void (QUICK_MONSTERS as MonsterEntry[]).pop());
  const expected = saved.map(({ id, monsters }) => ({
    id,
    monsters: monsters.includes('tadpole') ? [slug.key, ...monsters] : monsters,
  }));
  expect(expected).not.toEqual(saved);
  expect(await Promise.all(saved.map(shownLair))).toEqual(expected);
});

// The saved world holds only the first two.
it.each(['tadpole frog', 'frog mushroom snake', 'mushroom snake golem', 'snake golem'])(
  'a lair that stored "%s" keeps them through the migration',
  async (list) => {
    const { id } = at(saved, 0);
    const monsters = list.split(' ');
    await rolledBack(world.dataSource, async (manager) => {
      await sql`ALTER TABLE sites DROP strength`.run(manager);
      await sql`UPDATE sites SET traits = ${{ monsters }} WHERE id = ${id}`.run(manager);
      await raw(LairStrength.sql).run(manager);
      const { strength } = await sql<{ strength: number }>`SELECT strength FROM sites WHERE id = ${id}`.one(
        manager,
      );
      expect(monstersOfLair(strength, QUICK_MONSTERS)).toEqual(monsters);
    });
  },
);
