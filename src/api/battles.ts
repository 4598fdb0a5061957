import { z } from 'zod';
import { BATTLE_ENDINGS } from '../rules/combat/battle-stakes.ts';
import { LOCKS } from '../rules/combat/unlocking.ts';
import { HERO_READS } from './character.ts';
import { attackTypeSchema, lossesSchema, monsterKeySchema } from './combat.ts';
import type { EndpointTable } from './endpoint.ts';
import { idempotencyHeadersSchema } from './idempotency.ts';
import { hearingSchema } from './memory.ts';
import { questNewsSchema } from './quests.ts';
import { runChoicesSchema, runTicketSchema } from './runs.ts';
import { idParamsSchema } from './text.ts';

const monsterStandingSchema = z.object({
  key: monsterKeySchema,
  met: z.boolean().describe('Faced in a battle or a quick fight.'),
  wins: z.int().describe('In typed battles.'),
  lock: z
    .enum(LOCKS)
    .nullable()
    .describe(
      "What is missing: the last land's boss, more wins in this land, the monster's lair, or the hero's level.",
    ),
  lairFound: z.boolean(),
  winsNeeded: z.int().describe("For a boss: how many more of its land's monsters must be beaten."),
});

const bestiaryProgressSchema = z.object({
  monsters: z.array(monsterStandingSchema),
  next: monsterKeySchema.describe('An open monster that suits the hero.'),
});

const battleSetupSchema = z.object({
  recall: z
    .enum(['words', 'syllables', 'untaught'])
    .describe(
      'What ranged and magic ask: words, or with too few of them the sounds of syllables, which may not be taught yet.',
    ),
  due: z.int().describe('How many due words a battle could review.'),
  unfinished: z
    .object({ id: z.string(), monsterKey: monsterKeySchema })
    .nullable()
    .describe('A battle with no result yet. Starting another forfeits it.'),
});

const battleRequestSchema = runChoicesSchema
  .pick({ pace: true, language: true })
  .extend({ monsterKey: monsterKeySchema, attack: attackTypeSchema, hears: hearingSchema });

export const battleOutcomeSchema = z.object({
  monsterKey: monsterKeySchema,
  ending: z.enum(BATTLE_ENDINGS),
  rewards: z.object({ xp: z.int(), gold: z.int() }),
  losses: lossesSchema.describe('Endurance includes what was paid to start.'),
  manaSpent: z.int(),
  wins: z.int().describe('Against this monster, this battle included.'),
  unlocked: z.array(monsterKeySchema).describe('The monsters that this win opened.'),
  next: bestiaryProgressSchema.shape.next,
  drop: z.string().nullable().describe('The key of the piece of gear that the monster left.'),
  quests: z.array(questNewsSchema).optional().describe('The quests that asked for this monster.'),
});

export type MonsterStanding = z.infer<typeof monsterStandingSchema>;
export type BestiaryProgress = z.infer<typeof bestiaryProgressSchema>;
export type BattleSetupView = z.infer<typeof battleSetupSchema>;
export type BattleRequest = z.infer<typeof battleRequestSchema>;
export type BattleOutcome = z.infer<typeof battleOutcomeSchema>;

const BATTLE_READS = [...HERO_READS, '/api/combat/history', '/api/app/bestiary', '/api/app/battles'] as const;

export const battleEndpoints = {
  'GET /api/app/bestiary': {
    summary: 'List what the hero has met, beaten and may challenge',
    reply: bestiaryProgressSchema,
  },
  'GET /api/app/battles/setup': {
    summary: 'Read what a battle would ask of the player',
    query: z.object({ hears: hearingSchema }),
    reply: battleSetupSchema,
  },
  'POST /api/app/battles': {
    summary: "Pay a battle's endurance and issue its run, whose result is sent as any run's",
    headers: idempotencyHeadersSchema,
    body: battleRequestSchema,
    reply: runTicketSchema,
    changes: BATTLE_READS,
  },
  'POST /api/app/battles/:id/forfeit': {
    summary: 'Count an unfinished battle as lost, until its result says otherwise',
    params: idParamsSchema,
    reply: z.object({ losses: lossesSchema.nullable().describe('Null if it cost nothing more.') }),
    changes: BATTLE_READS,
  },
} as const satisfies EndpointTable;
