import type { Database } from 'sql.js';

export interface NoteType {
  readonly name: string;
  readonly fields: readonly string[];
  /** The question of each card, by its ordinal. */
  readonly questions: readonly string[];
}

/** What a collection's notes and cards refer to, by id. */
export interface Catalogue {
  readonly noteTypes: ReadonlyMap<string, NoteType>;
  readonly decks: ReadonlyMap<string, string>;
}

export function select(database: Database, sql: string): unknown[][] {
  return database.exec(sql)[0]?.values ?? [];
}

/** Schema 11 keeps them as JSON. */
function readOldCatalogue(database: Database): Catalogue {
  interface Model {
    name: unknown;
    flds: { name: unknown }[];
    tmpls: { qfmt: unknown }[];
  }
  const [models, decks] = select(database, 'SELECT models, decks FROM col')[0] ?? [];
  const entriesOf = <T>(json: unknown): [string, T][] =>
    Object.entries(JSON.parse(String(json)) as Record<string, T>);
  return {
    noteTypes: new Map(
      entriesOf<Model>(models).map(([id, { name, flds, tmpls }]) => [
        id,
        {
          name: String(name),
          fields: flds.map((field) => String(field.name)),
          questions: tmpls.map(({ qfmt }) => String(qfmt)),
        },
      ]),
    ),
    decks: new Map(entriesOf<{ name: unknown }>(decks).map(([id, { name }]) => [id, String(name)])),
  };
}

/** A template's settings are a Protocol Buffers message, whose first field is the question. */
function questionOf(config: unknown): string {
  if (!(config instanceof Uint8Array) || config[0] !== 0x0a) return '';
  const start = config.findIndex((byte, index) => index > 0 && byte < 0x80) + 1;
  const length = config.subarray(1, start).reduceRight((total, byte) => total * 128 + (byte & 0x7f), 0);
  return Buffer.from(config.subarray(start, start + length)).toString('utf8');
}

/** Schema 18 keeps them in tables, under a collation that sql.js lacks. */
function readNewCatalogue(database: Database): Catalogue {
  database.exec(`
    PRAGMA writable_schema = on;
    UPDATE sqlite_master SET sql = replace(sql, 'unicase', 'nocase');
    PRAGMA writable_schema = reset;
  `);
  const noteTypes = new Map(
    select(database, 'SELECT id, name FROM notetypes NOT INDEXED').map(([id, name]) => [
      String(id),
      { name: String(name), fields: [] as string[], questions: [] as string[] },
    ]),
  );
  for (const [id, name] of select(database, 'SELECT ntid, name FROM fields ORDER BY ntid, ord')) {
    noteTypes.get(String(id))?.fields.push(String(name));
  }
  for (const [id, config] of select(database, 'SELECT ntid, config FROM templates ORDER BY ntid, ord')) {
    noteTypes.get(String(id))?.questions.push(questionOf(config));
  }
  const decks = select(database, 'SELECT id, name FROM decks NOT INDEXED');
  return { noteTypes, decks: new Map(decks.map(([id, name]) => [String(id), String(name)])) };
}

export function readCatalogue(database: Database): Catalogue {
  // Anki has no views, and one could be a query without end.
  if (select(database, "SELECT 1 FROM sqlite_master WHERE type = 'view'").length > 0)
    throw new Error('Not a collection.');
  const isNew = select(database, "SELECT 1 FROM sqlite_master WHERE name = 'notetypes'").length > 0;
  return isNew ? readNewCatalogue(database) : readOldCatalogue(database);
}
