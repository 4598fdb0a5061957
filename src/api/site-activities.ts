import { z } from 'zod';
import { modesFor } from '../rules/modes/modes.ts';
import { SHORTFALLS } from '../rules/world/quiz/rewards.ts';
import { QUIZ } from '../rules/world/quiz/tuning.ts';
import { characterSchema, HERO_READS } from './character.ts';
import { deckWordSchema } from './decks.ts';
import type { EndpointTable } from './endpoint.ts';
import { runChoicesSchema, runTicketSchema } from './runs.ts';
import { idParamsSchema, languageSchema } from './text.ts';

const quizWordSchema = deckWordSchema
  .omit({ koreanVariants: true, meanings: true })
  // A round stored by 0.1.0 has none.
  .partial({ examples: true, level: true })
  .extend({ meaning: z.string() });

const markSchema = z.object({
  chosen: z.int(),
  right: z.int(),
  words: z.array(quizWordSchema).readonly().describe('The word behind each choice.'),
});

const quizOutcomeSchema = z.object({
  xp: z.int(),
  mana: z.int(),
  levelsGained: z.int(),
  shortfall: z.enum(SHORTFALLS).nullable().describe('Why it paid less than its right answers are worth.'),
  character: characterSchema,
});

const quizRoundSchema = z.object({
  id: z.string(),
  questions: z.array(
    z.object({
      direction: z.enum(modesFor('quiz')),
      prompt: z.string(),
      pronunciation: z.string().nullable(),
      choices: z.array(z.string()),
    }),
  ),
  marks: z.array(markSchema).describe('Of the questions answered so far.'),
  outcome: quizOutcomeSchema.nullable().describe('Null until the last answer.'),
});

const quizAnswerSchema = z.object({
  question: z
    .int()
    .min(0)
    .max(QUIZ.questions - 1),
  choice: z
    .int()
    .min(0)
    .max(QUIZ.choices - 1),
});

export const festivalBonusSchema = z.object({
  clears: z.int().describe('Blocks cleared with no hint.'),
  xp: z.int().describe("On top of the run's own rewards, as is `mana`."),
  mana: z.int(),
  held: z.array(z.int()).describe('The prizes of this festival won so far, by the clears that each takes.'),
  isCapped: z.boolean().describe('Whether the daily limit withheld a prize.'),
});

const festivalRunSchema = runChoicesSchema
  .pick({ pace: true, language: true })
  .extend({ mode: z.enum(modesFor('festival')) });

export type QuizMark = z.infer<typeof markSchema>;
export type QuizOutcome = z.infer<typeof quizOutcomeSchema>;
export type QuizRound = z.infer<typeof quizRoundSchema>;
export type QuizAnswer = z.infer<typeof quizAnswerSchema>;
export type FestivalBonus = z.infer<typeof festivalBonusSchema>;
export type FestivalRun = z.infer<typeof festivalRunSchema>;

export const siteActivityEndpoints = {
  'POST /api/app/sites/:id/quiz-rounds': {
    summary: "Deal a multiple-choice round on a quiz's theme, or go on with the unfinished one",
    params: idParamsSchema,
    body: z.object({ language: languageSchema }),
    reply: quizRoundSchema,
    changes: [],
  },
  'POST /api/app/quiz-rounds/:id/answers': {
    summary: 'Answer the next question. The first answer stands, and the last pays the round',
    params: idParamsSchema,
    body: quizAnswerSchema,
    reply: quizRoundSchema,
    changes: HERO_READS,
  },
  'GET /api/app/sites/:id/prizes': {
    summary: 'List the prizes that the player has won at a festival, by the clears that each takes',
    params: idParamsSchema,
    reply: z.array(z.int()),
  },
  'POST /api/app/sites/:id/festival-runs': {
    summary: "Issue a bonus run on a festival's theme",
    params: idParamsSchema,
    body: festivalRunSchema,
    reply: runTicketSchema,
    changes: [],
  },
} as const satisfies EndpointTable;
