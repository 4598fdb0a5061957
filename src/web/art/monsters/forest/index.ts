import type { Drawings } from '../look.ts';
import { Boar } from './boar.tsx';
import { Broom } from './broom.tsx';
import { Dokkaebi } from './dokkaebi.tsx';
import { Owl } from './owl.tsx';
import { Stump } from './stump.tsx';
import { Wisp } from './wisp.tsx';

export const DRAWINGS: Drawings = {
  boar: { Drawing: Boar, stars: { x: 74, y: 62 } },
  owl: { Drawing: Owl, stars: { x: 94, y: 40 } },
  stump: { Drawing: Stump, stars: { x: 96, y: 50 } },
  wisp: { Drawing: Wisp, stars: { x: 96, y: 50 } },
  broom: { Drawing: Broom, stars: { x: 104, y: 36 } },
  dokkaebi: { Drawing: Dokkaebi, stars: { x: 104, y: 30 } },
};
