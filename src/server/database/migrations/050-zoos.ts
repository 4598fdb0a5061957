import { sqlMigration } from '../sql-migration.ts';

const SQL = `
  CREATE TABLE zoos (
    player_id uuid PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    site_id uuid NOT NULL REFERENCES sites ON DELETE CASCADE,
    level integer NOT NULL,
    fixtures json NOT NULL,
    named boolean NOT NULL,
    starter text NOT NULL,
    adoptions json NOT NULL,
    till_from integer NOT NULL,
    carry integer NOT NULL,
    settled_at timestamptz NOT NULL,
    seen_at timestamptz NOT NULL
  );
  CREATE UNIQUE INDEX ON zoos (site_id);

  CREATE TABLE animals (
    id uuid PRIMARY KEY,
    player_id uuid NOT NULL REFERENCES zoos ON DELETE CASCADE,
    position integer NOT NULL,
    species text NOT NULL,
    coat text NOT NULL,
    origin text NOT NULL,
    theme_id text,
    enclosure_id uuid NOT NULL,
    dozes_at timestamptz
  );
  CREATE INDEX ON animals (player_id);

  CREATE TABLE spells (
    plot_id uuid REFERENCES plots ON DELETE CASCADE,
    starts_at timestamptz,
    zoo_id uuid,
    draw json NOT NULL,
    PRIMARY KEY (plot_id, starts_at)
  );
  CREATE INDEX ON spells (zoo_id, starts_at);

  CREATE TABLE roads (
    plot_id uuid REFERENCES plots ON DELETE CASCADE,
    city_id uuid REFERENCES sites ON DELETE CASCADE,
    distance integer NOT NULL,
    opened_at timestamptz NOT NULL,
    PRIMARY KEY (plot_id, city_id)
  );
  CREATE INDEX ON roads (city_id);
`;

export const Zoos = sqlMigration(50, 'zoos', SQL);
