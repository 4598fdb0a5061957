import { sqlMigration } from '../sql-migration.ts';

const SQL = `
  CREATE TABLE characters (
    id uuid PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    level integer NOT NULL,
    xp integer NOT NULL,
    stat_points integer NOT NULL,
    gold integer NOT NULL,
    mana integer NOT NULL,
    hp integer NOT NULL,
    endurance integer NOT NULL,
    endurance_since timestamptz NOT NULL,
    stats jsonb NOT NULL,
    CONSTRAINT characters_no_debt CHECK (gold >= 0 AND mana >= 0)
  );

  CREATE TABLE ledger_entries (
    character_id uuid REFERENCES characters ON DELETE CASCADE,
    source_key text,
    position integer NOT NULL,
    reason jsonb NOT NULL,
    xp integer NOT NULL,
    mana integer NOT NULL,
    gold integer NOT NULL,
    created_at timestamptz NOT NULL,
    PRIMARY KEY (character_id, source_key)
  );
  CREATE UNIQUE INDEX ON ledger_entries (character_id, position);
`;

export const Characters = sqlMigration(2, 'characters', SQL);
