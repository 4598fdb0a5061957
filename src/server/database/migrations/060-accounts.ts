import { sqlMigration } from '../sql-migration.ts';

const SQL = `
  ALTER TABLE players ADD suspended_at timestamptz, ADD on_trial_since timestamptz;
  UPDATE players SET on_trial_since = created_at;
  CREATE INDEX ON players (on_trial_since) WHERE on_trial_since IS NOT NULL;
  CREATE INDEX ON players (suspended_at) WHERE suspended_at IS NOT NULL;

  CREATE TABLE accounts (
    player_id uuid PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    name text NOT NULL,
    name_key text NOT NULL,
    password_hash text NOT NULL,
    recovery_hash text NOT NULL,
    created_at timestamptz NOT NULL
  );
  CREATE UNIQUE INDEX ON accounts (name_key);

  CREATE TABLE attempts (
    key text PRIMARY KEY,
    count integer NOT NULL,
    ends_at timestamptz NOT NULL
  );
  CREATE INDEX ON attempts (ends_at);
`;

export const Accounts = sqlMigration(60, 'accounts', SQL);
