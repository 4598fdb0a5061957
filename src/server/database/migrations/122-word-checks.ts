import { sqlMigration } from '../sql-migration.ts';

const SQL = `
ALTER TABLE word_memories ADD check_day integer;
CREATE INDEX word_memories_checks ON word_memories (player_id, check_day) WHERE check_day IS NOT NULL;`;

export const WordChecks = sqlMigration(122, 'word-checks', SQL);
