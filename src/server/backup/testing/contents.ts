import type { DataSource } from 'typeorm';
import { tableNames } from '../../testing/tables.ts';

const RULES = `
  SELECT conrelid::regclass || ' ' || conname || ' ' || pg_get_constraintdef(oid) AS rule
  FROM pg_constraint WHERE connamespace = current_schema()::regnamespace AND contype <> 'n'
  UNION ALL SELECT tgname || ' ' || tgenabled::text FROM pg_trigger WHERE NOT tgisinternal`;

/** Every row, key and trigger, in a form that is the same for both databases. */
export function contentsOf(dataSource: DataSource): Promise<Record<string, string[]>> {
  return tableNames(dataSource).then((tables) =>
    dataSource.transaction(async (manager) => {
      await manager.query(
        "SET LOCAL timezone = 'UTC'; SET LOCAL datestyle = 'ISO'; SET LOCAL extra_float_digits = 1",
      );
      const sorted = async (sql: string): Promise<string[]> =>
        (await manager.query<object[]>(sql)).flatMap((row) => Object.values(row) as string[]).sort();
      const contents: Record<string, string[]> = { 'keys and triggers': await sorted(RULES) };
      for (const table of tables) {
        const value = table === 'migrations' ? 'name' : 'whole_row::text';
        contents[table] = await sorted(`SELECT ${value} FROM "${table}" AS whole_row`);
      }
      return contents;
    }),
  );
}
