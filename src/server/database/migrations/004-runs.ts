import { sqlMigration } from '../sql-migration.ts';

const SQL = `
  CREATE TABLE run_tickets (
    id uuid PRIMARY KEY,
    player_id uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    source text NOT NULL,
    plan jsonb NOT NULL,
    issued_at timestamptz NOT NULL
  );
  CREATE INDEX ON run_tickets (player_id, issued_at);

  CREATE TABLE runs (
    id uuid PRIMARY KEY,
    player_id uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    kind text NOT NULL,
    mode text NOT NULL,
    source text NOT NULL,
    pace integer NOT NULL,
    score integer NOT NULL,
    paid boolean NOT NULL,
    issued_at timestamptz NOT NULL,
    ended_at timestamptz NOT NULL,
    plan jsonb NOT NULL,
    summary json NOT NULL,
    outcome json NOT NULL
  );
  CREATE INDEX ON runs (player_id, ended_at);
  CREATE INDEX ON runs (player_id, kind, mode, source, pace, score);

  CREATE TABLE daily_rewards (
    player_id uuid REFERENCES players ON DELETE CASCADE,
    day text,
    times_paid jsonb NOT NULL,
    PRIMARY KEY (player_id, day)
  );

  CREATE TABLE word_progress (
    player_id uuid REFERENCES players ON DELETE CASCADE,
    word_id text REFERENCES words ON DELETE CASCADE,
    direction text,
    first_recalled_at timestamptz NOT NULL,
    PRIMARY KEY (player_id, word_id, direction)
  );
`;

export const Runs = sqlMigration(4, 'runs', SQL);
