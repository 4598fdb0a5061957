// A run's result, with what later features add to it through the server's `RunHooks`.
import { z } from 'zod';
import { battleOutcomeSchema } from './battles.ts';
import type { EndpointTable } from './endpoint.ts';
import { gradedWordSchema } from './graded-words.ts';
import { baseOutcomeSchema, runLogSchema } from './runs.ts';
import { festivalBonusSchema } from './site-activities.ts';
import { idParamsSchema } from './text.ts';

export const runOutcomeSchema = baseOutcomeSchema.extend({
  battle: battleOutcomeSchema.optional(),
  festival: festivalBonusSchema.optional().describe("A festival run's bonus."),
  words: z.array(gradedWordSchema).optional().describe('What a recall run did to the memory of its words.'),
});

export type RunOutcome = z.infer<typeof runOutcomeSchema>;

export const runOutcomeEndpoints = {
  'POST /api/app/runs/:id/result': {
    summary: "Replay a run's log and pay its rewards, once",
    params: idParamsSchema,
    body: runLogSchema,
    reply: runOutcomeSchema,
    bodyLimit: 2 * 1024 * 1024,
    invalidBody: 'run_malformed',
  },
} as const satisfies EndpointTable;
