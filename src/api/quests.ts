import { z } from 'zod';
import { ATTACK_TYPES, LAND_KEYS, MONSTER_KEYS } from '../rules/combat/monster.ts';
import { MEASURES } from '../rules/quests/achievements.ts';
import { STAGES } from '../rules/quests/progress.ts';
import { ASKS, TOWNSFOLK } from '../rules/quests/quest.ts';
import { HERO_READS } from './character.ts';
import type { EndpointTable } from './endpoint.ts';
import { idParamsSchema, localizedSchema } from './text.ts';

const lineSchema = localizedSchema.extend({ korean: z.string() });
const linesSchema = z.array(lineSchema).readonly();
const rewardSchema = z.object({ xp: z.int(), gold: z.int() });
const answerSchema = z.array(z.int().min(0).max(9_999_999)).min(1).max(12).readonly();

const optionsSchema = z
  .array(
    z.object({
      label: localizedSchema,
      picture: z.string().optional(),
      monster: z.enum(MONSTER_KEYS).optional(),
    }),
  )
  .readonly();

const taskSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('pick'),
    rows: z.array(z.object({ ask: z.enum(ASKS), options: optionsSchema })).readonly(),
  }),
  z.object({ kind: z.literal('give'), options: optionsSchema, most: z.int() }),
  z.object({ kind: z.enum(['pay', 'clock', 'dial']) }),
]);

const questSchema = z.object({
  id: z.string(),
  giver: z.enum(TOWNSFOLK),
  request: z.array(z.string()).describe('Its sentences, in Korean.'),
  task: taskSchema,
  stage: z.enum(STAGES),
  misses: z.int(),
  gaveUp: z.boolean(),
  reward: rewardSchema.describe('What is left after wrong tries.'),
  understood: z
    .object({
      request: linesSchema,
      solution: answerSchema,
      hunt: z.object({ monster: z.enum(MONSTER_KEYS), attack: z.enum(ATTACK_TYPES).optional() }).optional(),
    })
    .nullable()
    .describe('Null until it is solved or given up.'),
  ending: z
    .object({ thanks: linesSchema, page: linesSchema.optional() })
    .nullable()
    .describe('Null until it is done.'),
});

const chapterSchema = z.object({
  land: z.enum(LAND_KEYS),
  title: lineSchema.nullable().describe('Null until it is reached.'),
  length: z.int(),
  steps: z.array(questSchema).describe('Those reached.'),
});

const boardSchema = z.object({ daily: z.array(questSchema), chapters: z.array(chapterSchema) });

const achievementSchema = z.object({
  key: z.string(),
  title: localizedSchema,
  measure: z.enum(MEASURES),
  goal: z.int(),
  value: z.int().describe('At most the goal.'),
  gold: z.int(),
  isCollected: z.boolean(),
});

export const questNewsSchema = z.object({
  id: z.string(),
  giver: z.enum(TOWNSFOLK),
  reward: rewardSchema.nullable().describe('Null if the quest asks for another attack.'),
  attack: z.enum(ATTACK_TYPES).optional(),
});

const attemptSchema = z.object({
  answer: answerSchema.describe(
    'An index for each row, a count for each thing, an hour and minutes, or one number.',
  ),
  misses: z.int().min(0).describe('As last read. A try that is sent again thus costs only once.'),
});

export type QuestView = z.infer<typeof questSchema>;
export type ChapterView = z.infer<typeof chapterSchema>;
export type QuestBoard = z.infer<typeof boardSchema>;
export type AchievementView = z.infer<typeof achievementSchema>;
export type QuestNews = z.infer<typeof questNewsSchema>;
export type QuestAttempt = z.infer<typeof attemptSchema>;

const QUEST_READS = [...HERO_READS, '/api/app/quests', '/api/app/achievements'] as const;

export const questEndpoints = {
  'GET /api/app/quests': {
    summary: 'Read the daily quests, dealing those that are due, and the story so far',
    reply: boardSchema,
  },
  'GET /api/app/quests/waiting': {
    summary: 'Count the requests that the player has yet to answer',
    reply: z.object({ count: z.int() }),
  },
  'POST /api/app/quests/:id/answers': {
    summary: 'Answer a request. A wrong answer lowers the reward',
    params: idParamsSchema,
    body: attemptSchema,
    reply: questSchema,
    changes: QUEST_READS,
  },
  'POST /api/app/quests/:id/give-up': {
    summary: 'Trade the reward for the translation and the solution',
    params: idParamsSchema,
    reply: questSchema,
    changes: QUEST_READS,
  },
  'GET /api/app/achievements': {
    summary: 'List the achievements, and how near each is',
    reply: z.array(achievementSchema),
  },
  'POST /api/app/achievements/collect': {
    summary: 'Pay each achievement that is reached and not yet paid',
    reply: z.object({ gold: z.int() }),
    changes: QUEST_READS,
  },
} as const satisfies EndpointTable;
