import { sqlMigration } from '../sql-migration.ts';

const SQL = `
  CREATE TABLE quiz_rounds (
    id uuid PRIMARY KEY,
    player_id uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    site_id uuid NOT NULL,
    language text NOT NULL,
    questions jsonb NOT NULL,
    answers jsonb NOT NULL,
    outcome jsonb
  );
  CREATE UNIQUE INDEX ON quiz_rounds (player_id, site_id);
`;

export const QuizRounds = sqlMigration(41, 'quiz-rounds', SQL);
