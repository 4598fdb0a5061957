import { z } from 'zod';

export const characterSchema = z.object({
  name: z.string(),
  level: z.int(),
  xp: z.int().describe('Earned since the current level began.'),
  xpToNextLevel: z
    .int()
    .describe('What the current level takes in all: the next begins when `xp` reaches it.'),
  gold: z.int(),
  mana: z.int(),
  hpCurrent: z.int(),
  hpMax: z.int(),
  enduranceCurrent: z.int(),
  enduranceMax: z.int(),
  statPoints: z.int().describe('Not yet spent.'),
  stats: z.object({
    force: z.int(),
    agility: z.int(),
    intelligence: z.int(),
    luck: z.int(),
    vitality: z.int(),
  }),
});

export type Character = z.infer<typeof characterSchema>;
