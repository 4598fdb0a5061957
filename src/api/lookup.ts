/* A tap on a word of a sentence. */
import { z } from 'zod';
import { WORD_LIMITS } from '../rules/decks/tuning.ts';
import { deckWordSchema } from './decks.ts';
import type { EndpointTable } from './endpoint.ts';
import { MEMORY_READS } from './memory.ts';
import { idParamsSchema, localizedSchema } from './text.ts';

const tapSchema = z.object({
  korean: z.string().max(WORD_LIMITS.example).describe('The sentence.'),
  at: z.coerce.number<number>().int().min(0).describe('The index in it of a character of the word.'),
  translation: z.string().max(WORD_LIMITS.example).default('').describe('It tells homonyms apart.'),
});

const lookedUpSchema = z.object({
  word: deckWordSchema,
  parts: z
    .array(z.object({ pattern: z.string(), name: localizedSchema }))
    .describe('Its endings and particles, in order.'),
  isInReview: z.boolean(),
});

const additionSchema = z.object({
  addedDeck: localizedSchema
    .nullable()
    .describe("The names of the word's deck, if it did not feed Review until now."),
});

export type Tap = z.output<typeof tapSchema>;
export type LookedUp = z.infer<typeof lookedUpSchema>;
export type Addition = z.infer<typeof additionSchema>;

export const lookupEndpoints = {
  'GET /api/app/lookup': {
    summary: 'List the built-in words that a word of a sentence may be, likeliest first',
    query: tapSchema,
    reply: z.array(lookedUpSchema),
  },
  /** May answer `word_not_found`. */
  'PUT /api/app/review/words/:id': {
    summary: 'Add a word to Review. A new one is due today; any other loses its mark and keeps its schedule',
    params: idParamsSchema,
    reply: additionSchema,
    changes: [...MEMORY_READS, '/api/app/lookup', '/api/app/words'],
  },
} as const satisfies EndpointTable;
