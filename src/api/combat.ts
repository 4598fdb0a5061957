import { z } from 'zod';
import { WINNERS } from '../rules/combat/fight.ts';
import { ATTACK_TYPES, LAND_KEYS, MONSTER_KEYS } from '../rules/combat/monster.ts';
import { characterSchema, HERO_READS } from './character.ts';
import type { EndpointTable } from './endpoint.ts';
import { idempotencyHeadersSchema } from './idempotency.ts';
import { pageQuerySchema } from './paging.ts';
import { idParamsSchema, localizedSchema } from './text.ts';

export const attackTypeSchema = z.enum(ATTACK_TYPES);
export const monsterKeySchema = z.enum(MONSTER_KEYS);
export const lossesSchema = z.object({ gold: z.int(), endurance: z.int() });

export const monsterSchema = z.object({
  id: z.string(),
  key: monsterKeySchema,
  name: z.string().describe('In French.'),
  names: localizedSchema,
  koreanName: z.string(),
  minLevel: z.int().describe('Advice: any monster may be fought at any level.'),
  maxLevel: z.int(),
  hp: z.int(),
  attack: z.int(),
  defense: z.int(),
  attackType: attackTypeSchema,
  xpReward: z.int(),
  goldMin: z.int(),
  goldMax: z.int(),
});

const bestiaryEntrySchema = monsterSchema.extend({
  korean: z.string().describe('Its Korean name.'),
  boss: z.boolean(),
  land: z.enum(LAND_KEYS),
});

export const fightRequestSchema = z.object({
  monsterId: z.union([z.string(), z.number()], "a monster's id is a string or a number"),
  attackType: attackTypeSchema,
});

const roundSchema = z.object({
  round: z.int(),
  playerDamage: z.int().describe('Dealt by the hero.'),
  playerCrit: z.boolean(),
  monsterDodged: z.boolean().describe('Always false: monsters do not dodge.'),
  monsterDamage: z.int().describe('Dealt by the monster: 0 if it is dead or the hero dodged.'),
  playerDodged: z.boolean(),
  playerHp: z.int().describe('At the end of the round.'),
  monsterHp: z.int(),
  log: z
    .array(z.string())
    .describe("In the player's language: the hero's blow, the monster's answer or fall, then any defeat."),
});

export const pastFightSchema = z.object({
  id: z.string(),
  createdAt: z.iso.datetime(),
  typed: z
    .boolean()
    .describe('A typed battle, whose rounds are its blows. Only a quick fight can be replayed.'),
  monsterId: z.string(),
  monsterKey: monsterKeySchema,
  attackType: attackTypeSchema,
  winner: z.enum(WINNERS),
  roundCount: z.int(),
  summary: z.string().describe("In the player's language."),
  rewards: z.object({ xp: z.int(), gold: z.int(), levelUp: z.boolean() }),
  losses: lossesSchema,
  levelsGained: z.int(),
});

export const fightSchema = pastFightSchema.extend({
  start: z.object({
    level: z.int(),
    playerHp: z.int(),
    playerHpMax: z.int(),
    monsterHp: z.int().describe('Also its maximum.'),
  }),
  rounds: z.array(roundSchema),
});

export const fightOutcomeSchema = fightSchema.extend({ character: characterSchema });

export type Monster = z.infer<typeof monsterSchema>;
export type BestiaryEntry = z.infer<typeof bestiaryEntrySchema>;
export type FightRequest = z.infer<typeof fightRequestSchema>;
export type FightRound = z.infer<typeof roundSchema>;
export type PastFight = z.infer<typeof pastFightSchema>;
export type Fight = z.infer<typeof fightSchema>;
export type FightOutcome = z.infer<typeof fightOutcomeSchema>;

export const combatEndpoints = {
  'GET /api/monsters': {
    summary: 'List the five monsters of the quick fight',
    reply: z.array(monsterSchema),
  },
  'GET /api/bestiary': {
    summary: 'List every monster',
    reply: z.array(bestiaryEntrySchema),
  },
  'POST /api/combat/start': {
    summary: 'Fight a monster to the end',
    headers: idempotencyHeadersSchema,
    body: fightRequestSchema,
    reply: fightOutcomeSchema,
    changes: [...HERO_READS, '/api/combat/history'],
  },
  'GET /api/combat/history': {
    summary: "List the hero's fights, newest first",
    query: pageQuerySchema,
    reply: z.array(pastFightSchema),
  },
  'GET /api/app/fights/:id': {
    summary: "Read a past fight round by round, in the player's current language",
    params: idParamsSchema,
    reply: fightSchema,
  },
} as const satisfies EndpointTable;
