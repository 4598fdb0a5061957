import { z } from 'zod';
import { LOOK_CHOICES } from '../rules/character/look.ts';
import type { EndpointTable } from './endpoint.ts';
import { idempotencyHeadersSchema } from './idempotency.ts';

const statsSchema = z.object({
  force: z.int(),
  agility: z.int(),
  intelligence: z.int(),
  luck: z.int(),
  vitality: z.int(),
});

const lookSchema = z.object({
  skin: z.enum(LOOK_CHOICES.skin),
  hairstyle: z.enum(LOOK_CHOICES.hairstyle),
  hair: z.enum(LOOK_CHOICES.hair),
  outfit: z.enum(LOOK_CHOICES.outfit),
  colour: z.enum(LOOK_CHOICES.colour),
});

export const characterSchema = z.object({
  name: z.string(),
  level: z.int(),
  xp: z.int().describe('Earned since the current level began.'),
  xpToNextLevel: z.int().describe('The next level begins when `xp` reaches this.'),
  gold: z.int(),
  mana: z.int(),
  hpCurrent: z.int(),
  hpMax: z.int(),
  enduranceCurrent: z.int(),
  enduranceMax: z.int(),
  nextEnduranceInMs: z.int().nullable().describe('From this reply to the next point. Null when full.'),
  statPoints: z.int().describe('Not yet spent.'),
  stats: statsSchema,
  canReassign: z.boolean().describe('Whether the one free reassignment of stat points is still to be used.'),
  gear: z.array(z.string()).readonly().describe('The keys of the pieces worn.'),
  look: lookSchema.nullable().describe('Null until the player chooses one.'),
});

export const restSchema = z.object({
  mana: z.int().describe('Spent.'),
  hp: z.int().describe('Restored.'),
  endurance: z.int().describe('Restored.'),
  character: characterSchema,
});

export type Character = z.infer<typeof characterSchema>;
export type Rest = z.infer<typeof restSchema>;

/** The reads to refresh when the hero changes. */
export const HERO_READS = ['/api/character', '/api/app/ledger'] as const;

export const characterEndpoints = {
  'GET /api/character': {
    summary: "Read the player's hero",
    reply: characterSchema,
  },
  'PUT /api/app/character/stats': {
    summary: 'Spend stat points. The body gives the totals to reach, so sending it twice spends them once',
    body: statsSchema.partial().strict(),
    reply: characterSchema,
    changes: HERO_READS,
  },
  'POST /api/app/character/reassignment': {
    summary: 'Place every stat point anew, which a hero may do once',
    headers: idempotencyHeadersSchema,
    body: statsSchema.strict(),
    reply: characterSchema,
    changes: HERO_READS,
  },
  'PUT /api/app/character/look': {
    summary: "Choose the hero's look",
    body: lookSchema,
    reply: characterSchema,
    changes: HERO_READS,
  },
  'POST /api/app/inn/rest': {
    summary: 'Restore as much HP and endurance as the mana held can buy',
    headers: idempotencyHeadersSchema,
    reply: restSchema,
    changes: HERO_READS,
  },
} as const satisfies EndpointTable;
