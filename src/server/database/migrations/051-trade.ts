import { sqlMigration } from '../sql-migration.ts';

const SQL = `
  CREATE TABLE pantries (
    player_id uuid PRIMARY KEY REFERENCES zoos ON DELETE CASCADE,
    sacks integer NOT NULL
  );

  CREATE TABLE granaries (
    site_id uuid PRIMARY KEY REFERENCES sites ON DELETE CASCADE,
    empty_at timestamptz NOT NULL
  );

  CREATE TABLE offers (
    id uuid PRIMARY KEY,
    player_id uuid NOT NULL REFERENCES zoos ON DELETE CASCADE,
    position integer NOT NULL,
    goods json NOT NULL,
    animal_id uuid REFERENCES animals ON DELETE CASCADE
  );
  CREATE INDEX ON offers (player_id);
  CREATE UNIQUE INDEX ON offers (animal_id);

  CREATE TABLE taken_offers (
    player_id uuid REFERENCES zoos ON DELETE CASCADE,
    offer_id text,
    PRIMARY KEY (player_id, offer_id)
  );

  CREATE TABLE laboratories (
    site_id uuid PRIMARY KEY REFERENCES sites ON DELETE CASCADE,
    calm_at timestamptz NOT NULL
  );

  CREATE TABLE breedings (
    player_id uuid PRIMARY KEY REFERENCES zoos ON DELETE CASCADE,
    id uuid NOT NULL,
    site_id uuid NOT NULL REFERENCES sites,
    parents json NOT NULL,
    young json NOT NULL,
    theme_id text NOT NULL,
    incident text,
    work_ms integer NOT NULL,
    ready_at timestamptz NOT NULL
  );
  CREATE INDEX ON breedings (site_id);
`;

export const Trade = sqlMigration(51, 'trade', SQL);
