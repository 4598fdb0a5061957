import { sqlMigration } from '../sql-migration.ts';

const SQL = `
  CREATE TABLE players (
    id uuid PRIMARY KEY,
    name text NOT NULL,
    language text NOT NULL,
    created_at timestamptz NOT NULL
  );

  CREATE TABLE sessions (
    token_hash text PRIMARY KEY,
    player_id uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    created_at timestamptz NOT NULL
  );
  CREATE INDEX ON sessions (player_id);
`;

export const Players = sqlMigration(1, 'players', SQL);
