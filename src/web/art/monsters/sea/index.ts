import type { Drawings } from '../look.ts';
import { Crab } from './crab.tsx';
import { DragonKing } from './dragon-king.tsx';
import { Jellyfish } from './jellyfish.tsx';
import { Octopus } from './octopus.tsx';
import { Turtle } from './turtle.tsx';
import { WaterGhost } from './water-ghost.tsx';

export const DRAWINGS: Drawings = {
  crab: { Drawing: Crab, stars: { x: 98, y: 62 } },
  jellyfish: { Drawing: Jellyfish, stars: { x: 98, y: 26 } },
  octopus: { Drawing: Octopus, stars: { x: 100, y: 26 } },
  turtle: { Drawing: Turtle, stars: { x: 52, y: 44 } },
  'water-ghost': { Drawing: WaterGhost, stars: { x: 96, y: 22 } },
  'dragon-king': { Drawing: DragonKing, stars: { x: 98, y: 18 } },
};
