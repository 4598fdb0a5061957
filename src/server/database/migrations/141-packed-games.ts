import { sqlMigration } from '../sql-migration.ts';

const SQL = `
  ALTER TABLE runs ADD packed bytea;
  ALTER TABLE duels ADD packed bytea;
  ALTER TABLE duel_seats ADD packed bytea;
`;

export const PackedGames = sqlMigration(141, 'packed-games', SQL);
