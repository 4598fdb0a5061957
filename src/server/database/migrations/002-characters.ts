import { sqlMigration } from '../sql-migration.ts';

const SQL = `
  CREATE TABLE characters (
    id uuid PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    level integer NOT NULL,
    xp integer NOT NULL,
    stat_points integer NOT NULL,
    gold integer NOT NULL,
    mana integer NOT NULL,
    hp_current integer NOT NULL,
    endurance_current integer NOT NULL,
    next_endurance_in_ms integer,
    stats jsonb NOT NULL,
    CONSTRAINT characters_no_debt CHECK (gold >= 0 AND mana >= 0)
  );

  CREATE TABLE ledger_entries (
    character_id uuid REFERENCES characters ON DELETE CASCADE,
    source_key text,
    xp integer NOT NULL,
    mana integer NOT NULL,
    gold integer NOT NULL,
    created_at timestamptz NOT NULL,
    PRIMARY KEY (character_id, source_key)
  );
`;

export const Characters = sqlMigration(2, 'characters', SQL);
