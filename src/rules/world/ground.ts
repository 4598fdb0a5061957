import { REGION_SIZE, type Point } from './grid.ts';

/** The letter that stands for each terrain in a stored region. A released letter keeps its meaning. */
export const TERRAIN_LETTERS = {
  sea: '~',
  river: '=',
  sand: '.',
  marsh: 'm',
  rice: 'r',
  meadow: ',',
  forest: 'f',
  mountain: '^',
} as const;

export type Terrain = keyof typeof TERRAIN_LETTERS;

/** What people have made of a tile. A road on a river is a bridge; `built` is a site's or a plot's base. */
export const USE_LETTERS = { wild: ' ', road: '#', built: 'B' } as const;

export type Use = keyof typeof USE_LETTERS;

/** A region's tiles, one character each, row by row. */
export interface Ground {
  readonly terrain: string;
  /** A digit. Water, roads and bases are at 0; hills and mountains rise in steps. */
  readonly height: string;
  readonly use: string;
}

export interface Tile {
  readonly terrain: Terrain;
  readonly height: number;
  readonly use: Use;
}

function namesOf<Name extends string>(letters: Record<Name, string>): Map<string, Name> {
  return new Map((Object.keys(letters) as Name[]).map((name) => [letters[name], name]));
}

const TERRAINS = namesOf(TERRAIN_LETTERS);
const USES = namesOf(USE_LETTERS);

/** `tile` is a tile of the world that lies in the ground's region. */
export function tileAt(ground: Ground, tile: Point): Tile {
  const within = (value: number): number => ((value % REGION_SIZE) + REGION_SIZE) % REGION_SIZE;
  const index = within(tile.y) * REGION_SIZE + within(tile.x);
  return {
    terrain: TERRAINS.get(ground.terrain.charAt(index)) ?? 'meadow',
    height: Number(ground.height.charAt(index)),
    use: USES.get(ground.use.charAt(index)) ?? 'wild',
  };
}
