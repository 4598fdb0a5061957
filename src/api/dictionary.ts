import { z } from 'zod';
import { editedWordSchema } from './deck-editing.ts';
import { deckWordSchema } from './decks.ts';
import type { EndpointTable } from './endpoint.ts';
import { idParamsSchema } from './text.ts';

const sensesSchema = z.object({
  senses: z.array(deckWordSchema).describe('The built-in words that have this Korean, in teaching order.'),
  held: z.array(editedWordSchema).describe('The first words of the deck that accept it, whatever they mean.'),
});

export type Senses = z.infer<typeof sensesSchema>;

export const dictionaryEndpoints = {
  'GET /api/dictionary': {
    summary: 'List the built-in words that a text is a form or a meaning of, likeliest first',
    query: z.object({
      q: z.string().normalize().trim().max(100).describe('Korean in any form, French or English.'),
    }),
    reply: z.array(deckWordSchema),
  },
  'GET /api/app/decks/:id/senses': {
    summary: 'Look up a Korean word in the built-in dictionary, and in a deck',
    params: idParamsSchema,
    query: z.object({ korean: z.string().normalize().trim().min(1).max(300) }),
    reply: sensesSchema,
  },
} as const satisfies EndpointTable;
