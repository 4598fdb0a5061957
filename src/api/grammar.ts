import { z } from 'zod';
import { DRILL_KINDS } from '../rules/grammar/drills/question.ts';
import { QUESTION_KINDS } from '../rules/grammar/question.ts';
import { ROUNDS } from '../rules/grammar/tuning.ts';
import { LEVELS } from '../rules/words/word.ts';
import { characterSchema } from './character.ts';
import type { EndpointTable } from './endpoint.ts';
import { idParamsSchema, idSchema, localizedSchema } from './text.ts';

const titleSchema = z.object({ id: z.string(), pattern: z.string(), name: localizedSchema });
const sentenceSchema = localizedSchema.extend({ korean: z.string() });
const publicPointSchema = titleSchema.extend({ sentences: z.array(sentenceSchema) });

const standingSchema = titleSchema.extend({
  level: z.enum(LEVELS),
  state: z.enum(['new', 'learning', 'learned']),
  dueInDays: z.int().nullable().describe('0 or less when due. Null for a new point.'),
});

const pointSchema = standingSchema.extend({
  number: z.int().describe('Its place in the course, from 1.'),
  explanation: localizedSchema,
  mistake: z.object({ wrong: z.string(), right: z.string(), why: localizedSchema }),
  contrasts: z.array(titleSchema),
  sentences: z.array(sentenceSchema),
});

const todaySchema = z.object({
  due: z.int().describe('Points that are ready to be reviewed.'),
  next: titleSchema.nullable().describe('The new point to learn today.'),
});

const shareSchema = z.object({ held: z.int(), total: z.int() });
const levelSchema = z.object({ level: z.enum(LEVELS), words: shareSchema, grammar: shareSchema });

const roundRequestSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('practice'), pointId: idSchema }),
  z.object({ kind: z.literal('review') }),
  z.object({ kind: z.literal('drill'), drill: z.enum(DRILL_KINDS) }),
]);

const promptSchema = z.object({
  kind: z.enum(QUESTION_KINDS),
  task: localizedSchema,
  before: z.string(),
  after: z.string(),
  cues: z.array(z.string()).readonly(),
  translation: localizedSchema.nullable(),
});

const markSchema = z.object({
  text: z.string().describe('What the player typed.'),
  isRight: z.boolean(),
  answer: z.string().describe('The right answer that they gave, or else the usual one.'),
  isMisspaced: z.boolean(),
  explanation: localizedSchema,
  note: localizedSchema.nullable().describe('On this very mistake.'),
  wrongForm: z
    .object({
      word: z.string(),
      typed: z.string(),
      typedForm: localizedSchema.nullable().describe('Null if no such form exists.'),
      wanted: z.string(),
      wantedForm: localizedSchema,
    })
    .nullable(),
});

const outcomeSchema = z.object({
  xp: z.int(),
  mana: z.int(),
  levelsGained: z.int(),
  isCapped: z.boolean().describe('A daily limit left a right answer unpaid.'),
  character: characterSchema,
  points: z.array(standingSchema).describe('Those that the round was about.'),
});

const roundSchema = z.object({
  id: z.string(),
  prompts: z.array(promptSchema),
  marks: z.array(markSchema).describe('One for each question answered so far.'),
  slip: z.string().nullable().describe('An answer to the next question that earned a second try.'),
  avoided: z.string().nullable().describe('The pattern that `slip` got round. Null if it was one key away.'),
  outcome: outcomeSchema.nullable(),
});

const answerSchema = z.object({
  question: z.int().min(0),
  text: z
    .string()
    .max(ROUNDS.longestAnswer)
    .regex(/^[^\p{Cc}\p{Cs}]*$/u, 'an answer has no control character')
    .describe('Empty to give up.'),
  isSecondTry: z
    .boolean()
    .default(false)
    .describe('After a `slip`. It tells a new try from a repeated request.'),
});

export type PointTitle = z.infer<typeof titleSchema>;
export type PublicPoint = z.infer<typeof publicPointSchema>;
export type PointStanding = z.infer<typeof standingSchema>;
export type PointPage = z.infer<typeof pointSchema>;
export type GrammarToday = z.infer<typeof todaySchema>;
export type LevelHeld = z.infer<typeof levelSchema>;
export type GrammarRoundRequest = z.infer<typeof roundRequestSchema>;
export type GrammarMark = z.infer<typeof markSchema>;
export type GrammarOutcome = z.infer<typeof outcomeSchema>;
export type GrammarRound = z.infer<typeof roundSchema>;
export type GrammarAnswer = z.infer<typeof answerSchema>;

export const grammarEndpoints = {
  'GET /api/grammar': {
    summary: 'List the grammar points in teaching order, with their sentences',
    reply: z.array(publicPointSchema),
  },
  'GET /api/app/grammar': {
    summary: "List the grammar points in teaching order, with the player's standing on each",
    reply: z.array(standingSchema),
  },
  'GET /api/app/grammar/:id': {
    summary: 'Read a grammar point',
    params: idParamsSchema,
    reply: pointSchema,
  },
  'GET /api/app/review/grammar': {
    summary: 'Tell how many grammar points are due, and which new one is offered today',
    reply: todaySchema,
  },
  'GET /api/app/progress/levels': {
    summary: "Count how much of each level's words and grammar is held",
    reply: z.array(levelSchema),
  },
  /** May answer `not_found` for a point, or `nothing_to_review`. */
  'POST /api/app/grammar-rounds': {
    summary: 'Deal a round of typed questions, or go on with the same one if it was left unfinished today',
    body: roundRequestSchema,
    reply: roundSchema,
    changes: [],
  },
  /** May answer `round_not_found`. */
  'POST /api/app/grammar-rounds/:id/answers': {
    summary: 'Mark an answer, once. The last one pays the round and schedules its points',
    params: idParamsSchema,
    body: answerSchema,
    reply: roundSchema,
    changes: [
      '/api/app/grammar',
      '/api/app/review',
      '/api/app/progress',
      '/api/app/ledger',
      '/api/character',
    ],
  },
} as const satisfies EndpointTable;
