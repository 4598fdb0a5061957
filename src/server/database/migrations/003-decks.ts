import { sqlMigration } from '../sql-migration.ts';

const SQL = `
  CREATE TABLE decks (
    id text PRIMARY KEY,
    owner_id uuid REFERENCES players ON DELETE CASCADE,
    names jsonb NOT NULL,
    korean_name text,
    position integer NOT NULL,
    retired boolean NOT NULL
  );
  CREATE INDEX ON decks (owner_id);

  CREATE TABLE words (
    id text PRIMARY KEY,
    deck_id text NOT NULL REFERENCES decks ON DELETE CASCADE,
    position integer NOT NULL,
    korean text NOT NULL,
    korean_variants jsonb NOT NULL,
    meanings jsonb NOT NULL,
    part_of_speech text,
    polite text,
    pronunciation text,
    polite_pronunciation text,
    search_text text NOT NULL DEFAULT '',
    retired boolean NOT NULL
  );
  CREATE INDEX ON words (deck_id, position);
`;

export const Decks = sqlMigration(3, 'decks', SQL);
