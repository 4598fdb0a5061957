import { sqlMigration } from '../sql-migration.ts';

const SQL = `
  CREATE TABLE open_battles (
    id uuid PRIMARY KEY REFERENCES run_tickets ON DELETE CASCADE,
    character_id uuid NOT NULL REFERENCES characters ON DELETE CASCADE,
    monster_key text NOT NULL,
    attack_type text NOT NULL,
    started_at timestamptz NOT NULL,
    gold integer NOT NULL,
    forfeit jsonb
  );
  CREATE INDEX ON open_battles (character_id);
  CREATE TABLE encounters (
    character_id uuid NOT NULL REFERENCES characters ON DELETE CASCADE,
    monster_key text NOT NULL,
    wins integer NOT NULL,
    PRIMARY KEY (character_id, monster_key)
  );
  INSERT INTO encounters SELECT DISTINCT character_id, monster_key, 0 FROM fights;
`;

export const Battles = sqlMigration(130, 'battles', SQL);
