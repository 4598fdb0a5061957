import { sqlMigration } from '../sql-migration.ts';

const SQL = `
  CREATE TABLE typing_tickets (
    id uuid PRIMARY KEY,
    player_id uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    serial integer NOT NULL,
    source text NOT NULL,
    length text NOT NULL,
    learned_only boolean NOT NULL,
    text text NOT NULL,
    issued_at timestamptz NOT NULL
  );
  CREATE INDEX ON typing_tickets (player_id);
  CREATE TABLE typing_tests (
    id uuid PRIMARY KEY,
    player_id uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    ended_at timestamptz NOT NULL,
    speed smallint NOT NULL,
    raw_speed smallint NOT NULL,
    accuracy smallint NOT NULL,
    consistency smallint NOT NULL,
    xp smallint NOT NULL,
    learned_only boolean NOT NULL,
    source text NOT NULL,
    length text NOT NULL,
    slow_pairs json NOT NULL
  );
  CREATE INDEX ON typing_tests (player_id, ended_at);
  CREATE INDEX ON typing_tests (length, ended_at);
`;

export const Typing = sqlMigration(140, 'typing', SQL);
