import { z } from 'zod';
import { localizedSchema } from './text.ts';

export const deckSchema = z.object({
  id: z.string(),
  name: z.string().describe("In the player's language."),
  names: localizedSchema,
  koreanName: z.string().nullable(),
  builtIn: z.boolean(),
  wordCount: z.int(),
});

export const deckWordSchema = z.object({
  id: z.string(),
  korean: z.string(),
  koreanVariants: z.array(z.string()).readonly().describe('Other Korean answers that are accepted.'),
  meanings: z
    .object({ fr: z.array(z.string()).readonly(), en: z.array(z.string()).readonly() })
    .describe('Every accepted answer, the prompt first.'),
});

export type Deck = z.infer<typeof deckSchema>;
export type DeckWord = z.infer<typeof deckWordSchema>;
