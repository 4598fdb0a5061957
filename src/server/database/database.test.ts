import { describe, expect, it } from 'vitest';
import { PlayerRow } from '../players/player.entity.ts';
import { sharedWorld } from '../testing/world.ts';

const { dataSource, guest } = await sharedWorld();

describe('the database', () => {
  it('has, once migrated, exactly the tables that the entities describe', async () => {
    const { upQueries } = await dataSource.driver.createSchemaBuilder().log();
    expect(upQueries.map(({ query }) => query)).toEqual([]);
  });

  it('keeps concurrent transactions apart: one that fails takes no other with it', async () => {
    const players = await Promise.all(Array.from({ length: 20 }, () => guest({ name: 'before' })));
    await Promise.allSettled(
      players.map(({ id }, index) =>
        dataSource.transaction(async (manager) => {
          await manager.update(PlayerRow, id, { name: 'after' });
          await manager.query('SELECT 1 / $1::integer', [index % 2]);
        }),
      ),
    );
    const rows = await Promise.all(
      players.map(({ id }) => dataSource.manager.findOneByOrFail(PlayerRow, { id })),
    );
    expect(rows.map(({ name }) => name)).toEqual(players.map((_, index) => (index % 2 ? 'after' : 'before')));
  });

  it('gives the right answer to the query after a failed one', async () => {
    await expect(dataSource.query('SELECT $1::integer', ['one'])).rejects.toThrow(/invalid input/);
    await expect(dataSource.query('SELEKT $1', [1])).rejects.toThrow(/syntax error/);
    expect(await dataSource.query('SELECT $1::integer AS n', [7])).toEqual([{ n: 7 }]);
  });

  it('carries megabytes of Korean both ways', async () => {
    const text = '태풍'.repeat(500_000);
    const [row] = await dataSource.query<{ text: string }[]>('SELECT $1::text AS text', [text]);
    expect(row?.text === text).toBe(true);
  });
});
