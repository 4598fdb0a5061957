import type { DataSource } from 'typeorm';

/** From the catalogue, so that a table with no entity is there too. */
export async function tableNames(dataSource: DataSource): Promise<string[]> {
  const tables = await dataSource.query<{ name: string }[]>(
    'SELECT tablename AS name FROM pg_tables WHERE schemaname = current_schema() ORDER BY 1',
  );
  return tables.map(({ name }) => name);
}
