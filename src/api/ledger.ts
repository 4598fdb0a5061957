import { z } from 'zod';
import { MONSTER_KEYS } from '../rules/combat/monster.ts';
import { WINNERS } from '../rules/combat/fight.ts';
import { MODES } from '../rules/modes/modes.ts';
import { TICKET_KINDS } from '../rules/runs/plan.ts';
import { SPECIES } from '../rules/zoo/kinds.ts';
import { botLevelSchema } from './duel.ts';
import type { EndpointTable } from './endpoint.ts';
import { receiptSchema } from './goods.ts';
import { pageQuerySchema } from './paging.ts';
import { localizedSchema } from './text.ts';
import { fixtureKindSchema } from './zoo.ts';

const oldOrder = { order: z.string().optional().describe('Only in entries that 0.1.0 stored.') };

/** Stored as JSON, so a feature adds its kind here with no migration. A released kind keeps its fields. */
export const ledgerReasonSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('run'), runKind: z.enum(TICKET_KINDS), mode: z.enum(MODES), score: z.int() }),
  z.object({
    kind: z.literal('fight'),
    fightId: z.string(),
    monsterKey: z.enum(MONSTER_KEYS),
    winner: z.enum(WINNERS),
    fled: z.literal(true).optional().describe('A battle left before any blow, which is no defeat.'),
  }),
  z.object({ kind: z.literal('gear'), side: z.enum(['bought', 'sold']), piece: z.string() }),
  z.object({ kind: z.literal('inn'), hp: z.int(), endurance: z.int() }),
  z.object({
    kind: z.literal('duel'),
    duelId: z.string(),
    mode: z.enum(MODES),
    result: z.enum(['won', 'lost', 'drawn']),
    bot: botLevelSchema.nullable(),
  }),
  z.object({ kind: z.literal('grammar'), right: z.int(), questions: z.int() }),
  z.object({ kind: z.literal('typing'), speed: z.int() }),
  z.object({ kind: z.literal('quiz'), right: z.int(), questions: z.int() }),
  z.object({ kind: z.literal('festival'), clears: z.int() }),
  z.object({ kind: z.literal('quest'), isStory: z.boolean() }),
  z.object({ kind: z.literal('achievement'), title: localizedSchema }),
  z.object({ kind: z.literal('welcome') }),
  z.object({ kind: z.literal('takings'), hours: z.int(), visitors: z.int() }),
  z.object({ kind: z.literal('adoption'), species: z.enum(SPECIES), themeId: z.string() }),
  z.object({ kind: z.literal('fixture'), fixture: fixtureKindSchema }),
  z.object({ kind: z.literal('zooLevel'), level: z.int() }),
  z.object({ kind: z.literal('plot'), distance: z.int() }),
  receiptSchema.extend(oldOrder),
  z.object({ kind: z.literal('breeding'), breedingId: z.string(), sacks: z.int(), ...oldOrder }),
]);

export const ledgerEntrySchema = z.object({
  id: z.string(),
  createdAt: z.iso.datetime(),
  reason: ledgerReasonSchema,
  xp: z.int(),
  mana: z.int().describe('Negative when spent.'),
  gold: z.int().describe('Negative when spent or lost.'),
});

export type LedgerReason = z.infer<typeof ledgerReasonSchema>;
export type LedgerEntry = z.infer<typeof ledgerEntrySchema>;

export const ledgerEndpoints = {
  'GET /api/app/ledger': {
    summary: 'List the changes of XP, mana and gold, newest first',
    query: pageQuerySchema,
    reply: z.array(ledgerEntrySchema),
  },
} as const satisfies EndpointTable;
