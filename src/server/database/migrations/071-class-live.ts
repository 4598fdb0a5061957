import { sqlMigration } from '../sql-migration.ts';

const SQL = `
  CREATE TABLE class_rounds (
    id uuid PRIMARY KEY,
    class_id uuid NOT NULL REFERENCES classes ON DELETE CASCADE,
    mode text NOT NULL,
    source text NOT NULL,
    deck_names json,
    length integer NOT NULL,
    seed integer NOT NULL,
    deals json NOT NULL,
    ends_at timestamptz NOT NULL
  );
  CREATE UNIQUE INDEX ON class_rounds (class_id);

  CREATE TABLE class_round_entries (
    round_id uuid REFERENCES class_rounds ON DELETE CASCADE,
    player_id uuid REFERENCES players ON DELETE CASCADE,
    tally json NOT NULL,
    run_id uuid,
    run_words integer NOT NULL,
    run_score integer NOT NULL,
    PRIMARY KEY (round_id, player_id)
  );
  CREATE INDEX ON class_round_entries (player_id);

  CREATE TABLE class_desks (
    class_id uuid PRIMARY KEY REFERENCES classes ON DELETE CASCADE,
    seen_at timestamptz NOT NULL
  );

  CREATE TABLE class_presences (
    class_id uuid,
    player_id uuid,
    pace integer NOT NULL,
    language text NOT NULL,
    seen_at timestamptz NOT NULL,
    PRIMARY KEY (class_id, player_id),
    FOREIGN KEY (class_id, player_id) REFERENCES class_members ON DELETE CASCADE
  );

  CREATE TABLE class_duel_seats (
    class_id uuid,
    player_id uuid,
    duel_id uuid NOT NULL,
    seat integer NOT NULL,
    bot text,
    paired_at timestamptz NOT NULL,
    PRIMARY KEY (class_id, player_id),
    FOREIGN KEY (class_id, player_id) REFERENCES class_members ON DELETE CASCADE
  );
`;

export const ClassLive = sqlMigration(71, 'class-live', SQL);
