import { z } from 'zod';
import { LAND_KEYS, MONSTER_KEYS } from '../rules/combat/monster.ts';
import { BIOMES, EVENT_KINDS, LANDMARK_TYPES, SITE_TYPES, type Landmark } from '../rules/world/site.ts';
import type { EndpointTable } from './endpoint.ts';
import { goodsSchema } from './goods.ts';
import { idParamsSchema, localizedSchema } from './text.ts';
import { WORLD_LIMITS } from './world-limits.ts';
import { animalSchema } from './zoo-animals.ts';

export const pointSchema = z.object({ x: z.int(), y: z.int() });
const rectangleSchema = z.object({ x0: z.int(), y0: z.int(), x1: z.int(), y1: z.int() });

const monstersSchema = z.array(z.enum(MONSTER_KEYS));

const unavailableSchema = z.object({
  reason: z
    .enum(['preparing', 'closed'])
    .describe('`preparing`: an event is being set up. `closed`: the site has shut for a while.'),
  until: z.iso.datetime(),
});

export const siteSchema = z.object({
  id: z.uuid(),
  type: z.enum(SITE_TYPES),
  name: z.string().describe('In Hangeul, unless a player chose it. No other site has it.'),
  romanised: z.string(),
  position: pointSchema.describe('The tile of least x and y in its base.'),
  iso_x: z.int().describe('The position in pixels, a tile being 64 by 32.'),
  iso_y: z.int(),
  z_index: z.int().describe('A site with a greater one stands in front.'),
  visibility: z.int().describe('From 0 to 100.'),
  interactive: z.boolean().describe('False for a decorative site.'),
  popularity: z.int().describe('From 0 to 100.'),
  danger: z.int().describe('From 0 to 100.'),
  size: z.int().describe('The side of its square base, in tiles.'),
  door: pointSchema.nullable().describe('The road tile that leads to it. A decorative site has none.'),
  unavailable: unavailableSchema.nullable(),
  landmark: z
    .enum(Object.keys(LANDMARK_TYPES) as Landmark[])
    .optional()
    .describe('What a decorative site is.'),
  population: z.int().optional().describe('Of a city.'),
  biome: z.enum(BIOMES).optional().describe('Of a city.'),
  owner: z
    .object({ kind: z.enum(['own', 'player', 'bot']), name: z.string() })
    .optional()
    .describe('Of a zoo.'),
  visitorsPerDay: z.int().optional().describe('Of a zoo.'),
  animals: z.array(animalSchema).optional().describe('Of a zoo, in the order of arrival.'),
  level: z.int().optional().describe('Of a zoo, from 1.'),
  halo: z
    .boolean()
    .optional()
    .describe('Of a zoo: it glows, shows from farther out and attracts visitors from farther away.'),
  flows: z
    .array(z.object({ cityId: z.uuid(), visitorsPerDay: z.int() }))
    .optional()
    .describe('Of a zoo: its visitors from each city that the player has discovered.'),
  offer: z
    .object({ goods: goodsSchema, price: z.int() })
    .optional()
    .describe('Of a zoo that has something on sale: its first offer.'),
  strength: z.int().optional().describe('Of a lair, from 1.'),
  monsters: monstersSchema
    .optional()
    .describe('Of a lair: those that this player meets there, weakest first.'),
  den: z
    .object({ land: z.enum(LAND_KEYS), koreanName: z.string(), names: localizedSchema })
    .optional()
    .describe('Of a lair: what it is on this player’s map.'),
  theme: z
    .object({ id: z.string(), name: localizedSchema })
    .optional()
    .describe('Of a quiz or an event: a built-in deck.'),
  event: z
    .object({ kind: z.enum(EVENT_KINDS), opensAt: z.iso.datetime(), endsAt: z.iso.datetime() })
    .optional()
    .describe('Of an event, which is removed when it ends.'),
});

const coordinateSchema = z
  .string()
  .regex(/^-?\d{1,9}$/, 'a coordinate is a whole number of at most nine digits')
  .transform(Number)
  .optional();

const viewportSchema = z
  .object({ x0: coordinateSchema, y0: coordinateSchema, x1: coordinateSchema, y1: coordinateSchema })
  .superRefine(({ x0, y0, x1, y1 }, context) => {
    if (x0 === undefined || y0 === undefined || x1 === undefined || y1 === undefined) {
      if ((x0 ?? y0 ?? x1 ?? y1) !== undefined) context.addIssue('give all of x0, y0, x1 and y1, or none');
    } else if (x1 < x0 || y1 < y0) {
      context.addIssue('x1 and y1 cannot be less than x0 and y0');
    } else if (Math.max(x1 - x0, y1 - y0) > WORLD_LIMITS.viewportSpan) {
      context.addIssue(`the corners are at most ${WORLD_LIMITS.viewportSpan} tiles apart each way`);
    }
  });

const regionListSchema = z
  .string()
  .regex(/^-?\d{1,7},-?\d{1,7}(;-?\d{1,7},-?\d{1,7})*$/, 'regions are listed as in "0,0;-1,2"')
  .transform((list) =>
    list.split(';').map((pair) => {
      const [x, y] = pair.split(',');
      return { x: Number(x), y: Number(y) };
    }),
  )
  .refine(
    (regions) => regions.length <= WORLD_LIMITS.regionsPerRequest,
    `ask for at most ${WORLD_LIMITS.regionsPerRequest} regions at once`,
  );

const plotSchema = z.object({
  position: pointSchema,
  door: pointSchema,
  free: z.boolean().describe('No zoo stands on it.'),
});

const regionSchema = pointSchema.extend({
  ground: z.object({ terrain: z.string(), height: z.string(), use: z.string() }),
  plots: z.array(plotSchema),
  sites: z.array(siteSchema).describe('Those whose position lies in the region.'),
});

const worldSchema = z.object({
  now: z.iso.datetime().describe("The server's time."),
  startedAt: z.iso.datetime().describe('Days and seasons count from it.'),
  home: z.object({
    site: siteSchema.describe("The player's zoo."),
    region: pointSchema,
    town: rectangleSchema.describe('The tiles that hold the zoo and the sites of its town.'),
  }),
  regions: z
    .array(pointSchema.extend({ storm: z.boolean() }))
    .describe('Every region discovered, in the order they opened.'),
  stormsChangeAt: z.iso.datetime().describe('No storm begins or ends before it.'),
  newRegions: z.array(pointSchema).describe('Opened by study, and not yet marked as seen.'),
  next: z
    .object({
      region: pointSchema,
      lessons: z.int().nullable().describe('Null when too few lessons are left to open it.'),
      words: z.int(),
    })
    .describe('The next region opens with this many more lessons finished, or this many more words learned.'),
});

const lairsSchema = z.object({
  found: z
    .array(z.object({ siteId: z.uuid(), position: pointSchema, monsters: monstersSchema }))
    .describe('The first lair of each kind that the player discovered.'),
  heading: pointSchema
    .nullable()
    .describe(
      'From home towards the next kind, under the fog. Each of x and y is -1, 0 or 1. Null once all are found.',
    ),
});

export type Lairs = z.infer<typeof lairsSchema>;
export type Site = z.infer<typeof siteSchema>;
export type Unavailable = z.infer<typeof unavailableSchema>;
export type Plot = z.infer<typeof plotSchema>;
export type Region = z.infer<typeof regionSchema>;
export type World = z.infer<typeof worldSchema>;

export const worldEndpoints = {
  'GET /api/sites': {
    summary: 'List the sites that the player can see in a rectangle of tiles, by default around their home',
    query: viewportSchema,
    reply: z.array(siteSchema),
  },
  'GET /api/sites/:id': {
    summary: 'Read a site that the player can see',
    params: idParamsSchema,
    reply: siteSchema,
  },
  'GET /api/app/world': {
    summary: "Read the player's home, the regions they have discovered and what opens the next",
    reply: worldSchema,
  },
  'PUT /api/app/world/seen': {
    summary: 'Mark the first regions of the overview as seen, so that they are no longer new',
    body: z.object({ regions: z.int32().min(0).describe('How many.') }),
    reply: z.object({}),
    changes: ['/api/app/world'],
  },
  'GET /api/app/world/regions': {
    summary: 'Read the ground, plots and sites of regions. Those under the fog are left out',
    query: z.object({ at: regionListSchema }),
    reply: z.array(regionSchema),
  },
  'GET /api/app/world/lairs': {
    summary: 'Read where the monsters found so far live, and which way the next lair lies',
    reply: lairsSchema,
  },
  'GET /api/app/world/search': {
    summary: 'Find discovered sites by kind, or by name in Hangeul or romanised, best match first',
    query: z.object({ q: z.string().trim().min(1).max(WORLD_LIMITS.searchLength) }),
    reply: z.array(siteSchema),
  },
} as const satisfies EndpointTable;
