import { sqlMigration } from '../sql-migration.ts';

const SQL = `
  CREATE TABLE daily_quests (
    player_id uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    place integer NOT NULL,
    id uuid NOT NULL,
    day integer NOT NULL,
    quest jsonb NOT NULL,
    reward jsonb NOT NULL,
    progress jsonb NOT NULL,
    PRIMARY KEY (player_id, place)
  );
  CREATE TABLE story_steps (
    player_id uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    step_key text NOT NULL,
    progress jsonb NOT NULL,
    PRIMARY KEY (player_id, step_key)
  );
`;

export const Quests = sqlMigration(133, 'quests', SQL);
