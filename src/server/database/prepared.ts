import type { EntityManager } from 'typeorm';

/** What TypeORM's `connect` returns: a client of `pg`. */
interface Connection {
  query(statement: { name: string; text: string; values: readonly unknown[] }): Promise<{ rows: unknown[] }>;
}

export type Statement<Row> = (manager: EntityManager, values: readonly unknown[]) => Promise<Row[]>;

/** Each connection parses and plans it once. For the queries that most requests pay for. */
export function prepared<Row = unknown>(name: string, text: string): Statement<Row> {
  return async (manager, values) => {
    const runner = manager.queryRunner ?? manager.dataSource.createQueryRunner();
    try {
      const connection = (await runner.connect()) as Connection;
      manager.dataSource.logger.logQuery(text, [...values], runner);
      return (await connection.query({ name, text, values })).rows as Row[];
    } finally {
      if (runner !== manager.queryRunner) await runner.release();
    }
  };
}

const statements = new Map<string, Statement<unknown>>();

/** The same, for a text that is put together where it is used. Each text is kept for ever, so it must hold no value. */
export function queryPrepared<Row>(
  manager: EntityManager,
  text: string,
  values: readonly unknown[],
): Promise<Row[]> {
  const statement = statements.get(text) ?? prepared(`statement-${statements.size}`, text);
  statements.set(text, statement);
  return statement(manager, values) as Promise<Row[]>;
}

/** The rows of an array parameter. If the planner saw its length, it would plan the statement again at every call. */
export function eachOf(parameter: string): string {
  return `unnest((SELECT ${parameter}))`;
}
