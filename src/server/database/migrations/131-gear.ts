import { sqlMigration } from '../sql-migration.ts';

const SQL = `
  ALTER TABLE characters
    ADD can_reassign boolean NOT NULL DEFAULT true,
    ADD gear jsonb NOT NULL DEFAULT '[]',
    ADD look jsonb;
  CREATE TABLE gear_bags (
    character_id uuid PRIMARY KEY REFERENCES characters ON DELETE CASCADE,
    owned jsonb NOT NULL,
    sold jsonb NOT NULL,
    dry_wins integer NOT NULL
  );
`;

export const Gear = sqlMigration(131, 'gear', SQL);
