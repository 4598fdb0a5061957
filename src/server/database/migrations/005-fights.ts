import { sqlMigration } from '../sql-migration.ts';

const SQL = `
  CREATE TABLE fights (
    id uuid PRIMARY KEY,
    character_id uuid NOT NULL REFERENCES characters ON DELETE CASCADE,
    position integer NOT NULL,
    idempotency_key text,
    created_at timestamptz NOT NULL,
    monster_key text NOT NULL,
    attack_type text NOT NULL,
    winner text NOT NULL,
    tally json NOT NULL,
    record json NOT NULL
  );
  CREATE UNIQUE INDEX ON fights (character_id, position);
  CREATE UNIQUE INDEX ON fights (character_id, idempotency_key) WHERE idempotency_key IS NOT NULL;
`;

export const Fights = sqlMigration(5, 'fights', SQL);
