import { sqlMigration } from '../sql-migration.ts';

const SQL = `
  CREATE TABLE classes (
    id uuid PRIMARY KEY,
    teacher_id uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    name text NOT NULL,
    code text NOT NULL,
    is_open boolean NOT NULL,
    created_at timestamptz NOT NULL
  );
  CREATE INDEX ON classes (teacher_id);
  CREATE UNIQUE INDEX ON classes (code);

  CREATE TABLE class_members (
    class_id uuid REFERENCES classes ON DELETE CASCADE,
    player_id uuid REFERENCES players ON DELETE CASCADE,
    first_name text NOT NULL,
    joined_at timestamptz NOT NULL,
    PRIMARY KEY (class_id, player_id)
  );
  CREATE INDEX ON class_members (player_id);

  CREATE TABLE class_return_codes (
    class_id uuid,
    player_id uuid,
    code_hash text NOT NULL,
    expires_at timestamptz NOT NULL,
    PRIMARY KEY (class_id, player_id),
    FOREIGN KEY (class_id, player_id) REFERENCES class_members ON DELETE CASCADE
  );
  CREATE UNIQUE INDEX ON class_return_codes (code_hash);

  CREATE TABLE class_assignments (
    id uuid PRIMARY KEY,
    class_id uuid NOT NULL REFERENCES classes ON DELETE CASCADE,
    position integer NOT NULL,
    deck_id text REFERENCES decks ON DELETE CASCADE,
    lesson_id text,
    assigned_at timestamptz NOT NULL
  );
  CREATE INDEX ON class_assignments (class_id);
  CREATE INDEX ON class_assignments (deck_id);

  CREATE TABLE class_word_tallies (
    class_id uuid,
    player_id uuid,
    word_id text REFERENCES words ON DELETE CASCADE,
    seen integer NOT NULL,
    missed integer NOT NULL,
    PRIMARY KEY (class_id, player_id, word_id),
    FOREIGN KEY (class_id, player_id) REFERENCES class_members ON DELETE CASCADE
  );
  CREATE INDEX ON class_word_tallies (word_id);
`;

export const Classes = sqlMigration(70, 'classes', SQL);
