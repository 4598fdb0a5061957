import { afterAll, expect, it } from 'vitest';
import type { Lairs } from '../../api/world.ts';
import { DENS } from '../../content/monsters/dens.ts';
import { MONSTER_KEYS, type MonsterKey } from '../../rules/combat/monster.ts';
import { at, unique } from '../../rules/lists.ts';
import { filesOf, readManifest } from '../backup/releases/testing/manifest.ts';
import { openRelease } from '../backup/releases/testing/open-release.ts';
import { LairStrength } from '../database/migrations/093-lair-strength.ts';
import { raw, sql } from '../database/sql.ts';
import { rolledBack } from '../testing/rolled-back.ts';
import { learnWords } from '../testing/sites.ts';

const world = await openRelease(filesOf('0.1.0').backup);
afterAll(() => world.close());
const owner = Object.assign(world.visitor(), { cookie: readManifest('0.1.0').cookies.owner });

const readLairs = (): Promise<Lairs> => owner.call('GET /api/app/world/lairs');
const standingOf = async (monster: MonsterKey): Promise<unknown> =>
  (await owner.call('GET /api/app/bestiary')).monsters.find(({ key }) => key === monster);
const monstersOf = ({ found }: Lairs): MonsterKey[] => unique(found.flatMap(({ monsters }) => monsters));

it('a player of the 0.1.0 world keeps the lair of their town, and finds every monster by studying', async () => {
  const before = await readLairs();
  expect(before.found[0]?.monsters).toEqual(['tadpole', 'frog']);
  expect(monstersOf(before)).not.toContain('imugi');
  expect(await standingOf('imugi')).toMatchObject({ lairFound: false });
  expect(before.heading).not.toBeNull();

  await learnWords(world.dataSource.manager, (await owner.call('GET /api/account')).id, 500);
  // Each look opens a few regions.
  for (let look = 0; look < 4; look++) await readLairs();
  const after = await readLairs();
  expect(after.found.slice(0, before.found.length)).toEqual(before.found);
  expect(monstersOf(after)).toEqual(expect.arrayContaining(MONSTER_KEYS.slice(5)));
  expect(await standingOf('imugi')).toMatchObject({ lairFound: true });
  expect(after.heading).toBeNull();

  const last = after.found.find(({ monsters }) => monsters.includes('imugi'))!;
  expect(await owner.call('GET /api/sites/:id', { params: { id: last.siteId } })).toMatchObject({
    position: last.position,
    monsters: ['imugi'],
    den: { land: 'sky' },
  });
}, 60_000);

it.each(['tadpole frog', 'frog mushroom snake', 'mushroom snake golem', 'snake golem'])(
  'a lair that stored "%s" is given the strength that holds them',
  async (list) => {
    const monsters = list.split(' ');
    const isLair = sql`type = 'lair' AND interactive`;
    await rolledBack(world.dataSource, async (manager) => {
      await sql`ALTER TABLE sites DROP strength`.run(manager);
      await sql`UPDATE sites SET traits = ${{ monsters }} WHERE ${isLair}`.run(manager);
      await raw(LairStrength.sql).run(manager);
      const { strength } = await sql<{
        strength: number;
      }>`SELECT DISTINCT strength FROM sites WHERE ${isLair}`.one(manager);
      expect(at(DENS.byStrength, strength - 1).monsters).toEqual(monsters);
    });
  },
);
