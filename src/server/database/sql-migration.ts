import type { MigrationInterface, QueryRunner } from 'typeorm';

/** TypeORM orders migrations by the last thirteen digits of their names. */
const ORDER_DIGITS = 13;

export type MigrationClass = new () => MigrationInterface;

export function sqlMigration(order: number, title: string, sql: string): MigrationClass {
  return class {
    readonly name = `${title}-${String(order).padStart(ORDER_DIGITS, '0')}`;

    async up(runner: QueryRunner): Promise<void> {
      await runner.query(sql);
    }

    down(): Promise<void> {
      return Promise.reject(new Error('Migrations only go forward: to go back, restore a copy of the data.'));
    }
  };
}
