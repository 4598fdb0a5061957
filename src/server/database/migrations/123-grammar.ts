import { sqlMigration } from '../sql-migration.ts';

const SQL = `
  CREATE TABLE grammar_memories (
    player_id uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    point_id text NOT NULL,
    memory jsonb NOT NULL,
    PRIMARY KEY (player_id, point_id)
  );
  CREATE TABLE grammar_rounds (
    id uuid PRIMARY KEY,
    player_id uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    kind text NOT NULL,
    subject text NOT NULL,
    questions jsonb NOT NULL,
    answers jsonb NOT NULL,
    slip text,
    asked_at timestamptz NOT NULL,
    outcome jsonb
  );
  CREATE UNIQUE INDEX ON grammar_rounds (player_id, kind);
`;

export const Grammar = sqlMigration(123, 'grammar', SQL);
