/*
 * Words that are taken as known, after the vocabulary placement or "I know this deck". They are marked as known,
 * and Review checks a few each day. Only new words are taken.
 */
import { z } from 'zod';
import { PLACEMENT } from '../rules/learning/placement/tuning.ts';
import type { EndpointTable } from './endpoint.ts';
import { MEMORY_READS } from './memory.ts';
import { idSchema, languageSchema } from './text.ts';

const placementRequestSchema = z.object({
  seed: z.uint32().describe('Any number, kept for the whole test. It decides the questions.'),
  language: languageSchema,
  answers: z
    .array(
      z
        .int()
        .min(0)
        .max(PLACEMENT.choices - 1)
        .nullable(),
    )
    .max(PLACEMENT.questions)
    .describe('All of them so far: the index of a choice, or null for "I don’t know".'),
});

const placementStepSchema = z.discriminatedUnion('step', [
  z.object({ step: z.literal('question'), korean: z.string(), choices: z.array(z.string()) }),
  z.object({
    step: z.literal('result'),
    size: z.int().describe('How many built-in words the player is thought to know.'),
    taken: z.int().describe('How many of the easiest are not taught as new words.'),
  }),
]);

const scopeSchema = z.object({ deck: idSchema.optional().describe('By default, every deck.') });
const takenSchema = z.object({ count: z.int().describe('Taken as known, and not yet checked.') });

export type PlacementRequest = z.infer<typeof placementRequestSchema>;
export type PlacementStep = z.infer<typeof placementStepSchema>;
export type TakenWords = z.infer<typeof takenSchema>;

const CHANGES = [...MEMORY_READS, '/api/app/taken-words', '/api/app/words', '/api/app/grammar'] as const;

/** A route that names a deck may answer `deck_not_found`. */
export const placementEndpoints = {
  'POST /api/app/vocabulary-placement': {
    summary: 'Mark the answers so far and give the next question. After the last, take words as known',
    body: placementRequestSchema,
    reply: placementStepSchema,
    changes: CHANGES,
  },
  'GET /api/app/taken-words': {
    summary: 'Count the words that are taken as known',
    query: scopeSchema,
    reply: takenSchema,
  },
  'PUT /api/app/taken-words': {
    summary: "Take a deck's new words as known",
    body: z.object({ deck: idSchema }),
    reply: takenSchema,
    changes: CHANGES,
  },
  'DELETE /api/app/taken-words': {
    summary: 'Make the words that are taken as known new again',
    query: scopeSchema,
    reply: takenSchema,
    changes: CHANGES,
  },
} as const satisfies EndpointTable;
