import { z } from 'zod';
import { HERO_READS } from './character.ts';
import type { EndpointTable } from './endpoint.ts';
import { idempotencyHeadersSchema } from './idempotency.ts';

const bagSchema = z.object({
  owned: z.array(z.string()).readonly().describe("The keys of the hero's pieces, worn or not."),
  sold: z.array(z.string()).readonly().describe('Those that the hero sold, and may buy back.'),
});

const pieceSchema = z.object({ piece: z.string().max(40).describe("The piece's key.") });

const dealSchema = z.object({ gold: z.int().describe('Negative when spent.') });

export type Deal = z.infer<typeof dealSchema>;

/** The reads to refresh when the hero gains or loses a piece. */
export const GEAR_READS = [...HERO_READS, '/api/app/gear'] as const;

export const gearEndpoints = {
  'GET /api/app/gear': {
    summary: "List the hero's gear",
    reply: bagSchema,
  },
  'POST /api/app/gear/purchases': {
    summary: 'Buy a piece and wear it',
    headers: idempotencyHeadersSchema,
    body: pieceSchema,
    reply: dealSchema,
    changes: GEAR_READS,
  },
  'POST /api/app/gear/sales': {
    summary: 'Sell a piece, worn or not',
    headers: idempotencyHeadersSchema,
    body: pieceSchema,
    reply: dealSchema,
    changes: GEAR_READS,
  },
  'PUT /api/app/gear/worn': {
    summary: 'Wear a piece in place of the one in its slot, or take it off',
    body: pieceSchema.extend({ isWorn: z.boolean() }),
    reply: z.object({ gear: z.array(z.string()).describe('The keys of the pieces now worn.') }),
    changes: HERO_READS,
  },
} as const satisfies EndpointTable;
