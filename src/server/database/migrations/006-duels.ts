import { sqlMigration } from '../sql-migration.ts';

const SQL = `
  CREATE TABLE duels (
    id uuid PRIMARY KEY,
    ended_at timestamptz NOT NULL,
    duration_ms integer NOT NULL,
    settings json NOT NULL,
    bot text,
    outcome json NOT NULL,
    plan json NOT NULL,
    events json NOT NULL
  );

  CREATE TABLE duel_seats (
    duel_id uuid REFERENCES duels ON DELETE CASCADE,
    seat integer,
    character_id uuid NOT NULL REFERENCES characters ON DELETE CASCADE,
    position integer NOT NULL,
    rating integer,
    rating_change json,
    rewards json NOT NULL,
    summary json NOT NULL,
    PRIMARY KEY (duel_id, seat)
  );
  CREATE UNIQUE INDEX ON duel_seats (character_id, position);

  CREATE TABLE unfinished_duels (
    player_id uuid PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    duel_id uuid NOT NULL
  );
  CREATE INDEX ON unfinished_duels (duel_id);

  CREATE TABLE ratings (
    player_id uuid REFERENCES players ON DELETE CASCADE,
    mode text,
    rating double precision NOT NULL,
    deviation double precision NOT NULL,
    volatility double precision NOT NULL,
    duels integer NOT NULL,
    wins integer NOT NULL,
    played_at timestamptz NOT NULL,
    PRIMARY KEY (player_id, mode)
  );
  CREATE INDEX ON ratings (mode, rating);
`;

export const Duels = sqlMigration(6, 'duels', SQL);
