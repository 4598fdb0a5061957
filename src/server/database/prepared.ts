import type { EntityManager } from 'typeorm';

/** What TypeORM's `connect` returns: a client of `pg`. */
interface Connection {
  query(statement: { name: string; text: string; values: unknown[] }): Promise<{ rows: unknown[] }>;
}

export type Statement<Row> = (manager: EntityManager, values: unknown[]) => Promise<Row[]>;

/** Each connection parses and plans it once. For the few queries that most requests pay for. */
export function prepared<Row = unknown>(name: string, text: string): Statement<Row> {
  return async (manager, values) => {
    const runner = manager.queryRunner ?? manager.dataSource.createQueryRunner();
    try {
      const connection = (await runner.connect()) as Connection;
      return (await connection.query({ name, text, values })).rows as Row[];
    } finally {
      if (runner !== manager.queryRunner) await runner.release();
    }
  };
}
