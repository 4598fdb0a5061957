import { sqlMigration } from '../sql-migration.ts';

const SQL = `
  CREATE TABLE review_settings (
    player_id uuid PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    time_zone text,
    new_words_per_day integer NOT NULL,
    deck_ids jsonb
  );

  CREATE TABLE word_memories (
    player_id uuid REFERENCES players ON DELETE CASCADE,
    word_id text REFERENCES words ON DELETE CASCADE,
    state text NOT NULL,
    synonyms jsonb NOT NULL,
    shown_at timestamptz,
    recalled_day integer,
    learned boolean NOT NULL,
    PRIMARY KEY (player_id, word_id)
  );
  CREATE INDEX ON word_memories (word_id);

  CREATE TABLE cards (
    player_id uuid REFERENCES players ON DELETE CASCADE,
    word_id text REFERENCES words ON DELETE CASCADE,
    direction text,
    due_day integer NOT NULL,
    last jsonb,
    reviews integer NOT NULL,
    lapses integer NOT NULL,
    appeal jsonb,
    PRIMARY KEY (player_id, word_id, direction)
  );
  CREATE INDEX ON cards (player_id, due_day);
  CREATE INDEX ON cards (word_id);

  CREATE TABLE activity_days (
    player_id uuid REFERENCES players ON DELETE CASCADE,
    day integer,
    runs integer NOT NULL,
    play_ms integer NOT NULL,
    cleared integer NOT NULL,
    reviews integer NOT NULL,
    new_words integer NOT NULL,
    keys jsonb NOT NULL,
    PRIMARY KEY (player_id, day)
  );

  CREATE TABLE key_records (
    player_id uuid PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    records jsonb NOT NULL
  );
`;

export const Memory = sqlMigration(20, 'memory', SQL);
