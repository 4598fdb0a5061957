import { z } from 'zod';
import { COATS, SPECIES } from '../rules/zoo/kinds.ts';

/** What anyone who sees a zoo may know of an animal. */
export const animalSchema = z.object({
  id: z.uuid(),
  species: z.enum(SPECIES),
  coat: z.enum(COATS),
  awake: z.boolean().describe('An animal dozes while too many of its words are due.'),
});

export type Animal = z.infer<typeof animalSchema>;
