// Whole rows of an entity, by prepared statements. On a busy path, TypeORM's builders cost more than the query.
import type { EntityManager } from 'typeorm';
import { queryPrepared } from './prepared.ts';

type Entity<Row> = new () => Row;

interface Table {
  readonly select: string;
  readonly insert: string;
  readonly upsert: string;
  /** One array for each column. */
  valuesOf(rows: readonly object[]): unknown[][];
}

function describeTable(manager: EntityManager, entity: Entity<object>): Table {
  const { tableName, columns } = manager.dataSource.getMetadata(entity);
  const list = (chosen: typeof columns, write: (name: string, property: string) => string): string =>
    chosen.map(({ databaseName, propertyName }) => write(`"${databaseName}"`, propertyName)).join(', ');
  const selected = columns.filter(({ isSelect }) => isSelect);
  const keys = columns.filter(({ isPrimary }) => isPrimary);
  const others = columns.filter(({ isPrimary }) => !isPrimary);
  const arrays = columns.map(({ type }, index) => `$${index + 1}::${String(type)}[]`).join(', ');
  const insert = `INSERT INTO ${tableName} (${list(columns, (name) => name)}) SELECT * FROM unnest(${arrays})`;
  return {
    select: `SELECT ${list(selected, (name, property) => `${name} AS "${property}"`)} FROM ${tableName}`,
    insert,
    upsert: `${insert} ON CONFLICT (${list(keys, (name) => name)})
      DO UPDATE SET ${list(others, (name) => `${name} = excluded.${name}`)}`,
    valuesOf: (rows) =>
      columns.map(({ propertyName, type }) =>
        rows.map((row) => {
          const value = (row as Record<string, unknown>)[propertyName] ?? null;
          return value !== null && (type === 'json' || type === 'jsonb') ? JSON.stringify(value) : value;
        }),
      ),
  };
}

const tables = new Map<Entity<object>, Table>();

function tableOf(manager: EntityManager, entity: Entity<object>): Table {
  const table = tables.get(entity) ?? describeTable(manager, entity);
  tables.set(entity, table);
  return table;
}

/** `condition` is what follows WHERE, with every value as a parameter. */
export function findRows<Row extends object>(
  manager: EntityManager,
  entity: Entity<Row>,
  condition: string,
  values: readonly unknown[],
): Promise<Row[]> {
  return queryPrepared(manager, `${tableOf(manager, entity).select} WHERE ${condition}`, values);
}

async function write<Row extends object>(
  how: 'insert' | 'upsert',
  manager: EntityManager,
  entity: Entity<Row>,
  rows: readonly Row[],
): Promise<void> {
  const table = tableOf(manager, entity);
  if (rows.length > 0) await queryPrepared(manager, table[how], table.valuesOf(rows));
}

/** Every column is written: none takes its default. */
export function insertRows<Row extends object>(
  manager: EntityManager,
  entity: Entity<Row>,
  rows: readonly NoInfer<Row>[],
): Promise<void> {
  return write('insert', manager, entity, rows);
}

/** Each replaces the row that has its primary key, if there is one. */
export function saveRows<Row extends object>(
  manager: EntityManager,
  entity: Entity<Row>,
  rows: readonly NoInfer<Row>[],
): Promise<void> {
  return write('upsert', manager, entity, rows);
}
