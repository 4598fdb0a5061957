import { z } from 'zod';
import type { RunInput } from '../rules/typhoon/log.ts';
import type { RunPlan } from '../rules/typhoon/plan.ts';
import { characterSchema } from './character.ts';
import { idSchema, languageSchema } from './text.ts';

const modeSchema = z.enum(['scribe', 'interpreter', 'translator']);
const paceSchema = z.custom<RunPlan['pace']>();

export const runRequestSchema = z.object({
  kind: z.enum(['classic', 'practice']),
  mode: modeSchema,
  source: idSchema,
  pace: paceSchema,
  language: languageSchema,
});

export const runTicketSchema = z.object({
  id: z.string(),
  plan: z.custom<RunPlan>(),
  studyWordIds: z.array(z.string()),
  best: z.int().nullable(),
});

export const runLogSchema = z.object({
  version: z.int(),
  inputs: z.array(z.custom<RunInput>()).readonly(),
  endedAt: z.int(),
});

export const runOutcomeSchema = z.object({
  score: z.int(),
  best: z.int().nullable(),
  isNewBest: z.boolean(),
  rewards: z.object({ xp: z.int(), mana: z.int(), thresholds: z.array(z.int()), levelsGained: z.int() }),
  overlapped: z.boolean(),
  character: characterSchema,
});

export const bestSchema = z.object({
  mode: modeSchema,
  source: z.string(),
  pace: paceSchema,
  score: z.int(),
});

export type RunRequest = z.infer<typeof runRequestSchema>;
export type RunTicket = z.infer<typeof runTicketSchema>;
export type RunLog = z.infer<typeof runLogSchema>;
export type RunOutcome = z.infer<typeof runOutcomeSchema>;
export type Best = z.infer<typeof bestSchema>;
