import { randomUUID } from 'node:crypto';
import Fastify, { type FastifyInstance } from 'fastify';
import type { DataSource } from 'typeorm';
import { at } from '../../src/rules/lists.ts';
import { FIGHT } from './combat-arena.ts';

interface Pool {
  connect(): Promise<{
    query(
      statement: string | { name?: string; text: string; values: unknown[] },
    ): Promise<{ rows: { gold: number }[] }>;
    release(): void;
  }>;
}

/** A bare route with one locked update and one insert, straight on the `pg` pool that the game uses. */
export async function createBaseline(
  dataSource: DataSource,
  { prepares }: { prepares: boolean },
): Promise<FastifyInstance> {
  const pool = (dataSource.driver as unknown as { master: Pool }).master;
  await dataSource.query(
    'CREATE TABLE IF NOT EXISTS bench_log (id uuid PRIMARY KEY, hero uuid, gold integer)',
  );
  const server = Fastify();
  server.addHook('onClose', () => dataSource.query('DROP TABLE IF EXISTS bench_log'));
  server.post(FIGHT.url, async ({ headers }) => {
    const hero = headers['x-hero'];
    const client = await pool.connect();
    const run = (name: string, text: string, ...values: unknown[]) =>
      client.query({ name: prepares ? name : undefined, text, values });
    try {
      await client.query('BEGIN');
      const { rows } = await run('bench-lock', 'SELECT gold FROM characters WHERE id = $1 FOR UPDATE', hero);
      const gold = at(rows, 0).gold + 1;
      await run('bench-update', 'UPDATE characters SET gold = $2 WHERE id = $1', hero, gold);
      await run('bench-insert', 'INSERT INTO bench_log VALUES ($1, $2, $3)', randomUUID(), hero, gold);
      await client.query('COMMIT');
      return { gold };
    } finally {
      client.release();
    }
  });
  return server;
}
