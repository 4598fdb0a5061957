import { sqlMigration } from '../sql-migration.ts';

const SQL = `
  CREATE TABLE world (
    id integer PRIMARY KEY,
    seed bigint NOT NULL,
    started_at timestamptz NOT NULL,
    next_town_rank integer NOT NULL
  );

  CREATE TABLE regions (
    x integer,
    y integer,
    ground json NOT NULL,
    event_spot json,
    PRIMARY KEY (x, y)
  );

  CREATE TABLE sites (
    id uuid PRIMARY KEY,
    type text NOT NULL,
    name text NOT NULL,
    romanised text NOT NULL,
    search_text text NOT NULL,
    region_x integer NOT NULL,
    region_y integer NOT NULL,
    x integer NOT NULL,
    y integer NOT NULL,
    size integer NOT NULL,
    door json,
    visibility integer NOT NULL,
    interactive boolean NOT NULL,
    popularity integer NOT NULL,
    danger integer NOT NULL,
    traits json NOT NULL,
    owner_id uuid REFERENCES players ON DELETE CASCADE,
    opens_at timestamptz,
    ends_at timestamptz,
    closed_until timestamptz
  );
  CREATE UNIQUE INDEX ON sites (name);
  CREATE UNIQUE INDEX ON sites (region_x, region_y, x, y);
  CREATE UNIQUE INDEX ON sites (owner_id) WHERE owner_id IS NOT NULL;

  CREATE TABLE plots (
    id uuid PRIMARY KEY,
    region_x integer NOT NULL,
    region_y integer NOT NULL,
    x integer NOT NULL,
    y integer NOT NULL,
    door json NOT NULL,
    distance_to_city integer NOT NULL,
    zoo_name json NOT NULL,
    home_order integer,
    town_order integer,
    site_id uuid REFERENCES sites ON DELETE SET NULL
  );
  CREATE INDEX ON plots (region_x, region_y);
  CREATE UNIQUE INDEX ON plots (site_id) WHERE site_id IS NOT NULL;
  CREATE INDEX ON plots (town_order, home_order) WHERE site_id IS NULL AND town_order IS NOT NULL;

  CREATE TABLE explorers (
    player_id uuid PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    origin json NOT NULL,
    opened integer NOT NULL,
    seen integer NOT NULL
  );

  CREATE TABLE discoveries (
    player_id uuid REFERENCES players ON DELETE CASCADE,
    x integer,
    y integer,
    position integer NOT NULL,
    PRIMARY KEY (player_id, x, y)
  );
`;

export const WorldMap = sqlMigration(40, 'world', SQL);
