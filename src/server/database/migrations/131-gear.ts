import { sqlMigration } from '../sql-migration.ts';

const SQL = `
  ALTER TABLE characters
    ADD can_reassign boolean NOT NULL DEFAULT true,
    ADD gear jsonb NOT NULL DEFAULT '[]',
    ADD look jsonb;
`;

export const Gear = sqlMigration(131, 'gear', SQL);
