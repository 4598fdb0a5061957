import { sqlMigration } from '../sql-migration.ts';

const SQL = `
  CREATE TABLE first_visits (
    player_id uuid PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    reads_hangeul boolean,
    placed_at timestamptz
  );

  CREATE TABLE lesson_progress (
    player_id uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    lesson_id text NOT NULL,
    work jsonb NOT NULL,
    finished_at timestamptz,
    mastered_at timestamptz,
    PRIMARY KEY (player_id, lesson_id)
  );
`;

export const Lessons = sqlMigration(21, 'lessons', SQL);
