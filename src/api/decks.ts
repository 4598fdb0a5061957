import { z } from 'zod';
import { LEVELS, PARTS_OF_SPEECH } from '../rules/words/word.ts';
import type { EndpointTable } from './endpoint.ts';
import { idParamsSchema, languageSchema, localizedSchema } from './text.ts';

export const deckSchema = z.object({
  id: z.string(),
  name: z.string().describe("In the player's language."),
  names: localizedSchema,
  koreanName: z.string().nullable(),
  builtIn: z.boolean(),
  level: z.enum(LEVELS).optional().describe('For a built-in deck, that of most of its words.'),
  wordCount: z.int(),
  languages: z.array(languageSchema).describe('Those of its meanings. A deck that has only one plays in it.'),
});

export const exampleSchema = z.object({
  korean: z.string(),
  fr: z.string().describe('Empty if there is no translation, as is `en`.'),
  en: z.string(),
  gap: z
    .tuple([z.int(), z.int()])
    .readonly()
    .optional()
    .describe('Where the word starts and ends in `korean`.'),
});

export const deckWordSchema = z.object({
  id: z.string(),
  builtInId: z
    .string()
    .optional()
    .describe('The built-in word that it is the same as, and shares its progress with.'),
  korean: z.string(),
  koreanVariants: z.array(z.string()).readonly().describe('Other Korean answers that are accepted.'),
  meanings: z
    .object({ fr: z.array(z.string()).readonly(), en: z.array(z.string()).readonly() })
    .describe('Every accepted answer, the prompt first.'),
  level: z
    .enum(LEVELS)
    .nullable()
    .describe("In the Basic Korean Dictionary. A player's word has that of its `builtInId`."),
  partOfSpeech: z.enum(PARTS_OF_SPEECH).nullable(),
  polite: z.string().nullable().describe("A verb's or adjective's polite present, which is accepted too."),
  pronunciation: z.string().nullable().describe('In Hangeul, where it differs from the spelling.'),
  politePronunciation: z.string().nullable(),
  examples: z.array(exampleSchema).readonly().describe('Sentences that use the word.'),
});

const listedWordSchema = deckWordSchema.extend({
  audio: z
    .string()
    .nullable()
    .describe('The path, on this server, of the best clip that the player may hear.'),
});

export type ListedWord = z.infer<typeof listedWordSchema>;
export type Deck = z.infer<typeof deckSchema>;
export type DeckWord = z.infer<typeof deckWordSchema>;

export const deckEndpoints = {
  'GET /api/decks': {
    summary: 'List the vocabulary decks that the player may use',
    reply: z.array(deckSchema),
  },
  'GET /api/decks/:id/words': {
    summary: "List a deck's words, in teaching order",
    params: idParamsSchema,
    reply: z.array(listedWordSchema),
  },
} as const satisfies EndpointTable;
