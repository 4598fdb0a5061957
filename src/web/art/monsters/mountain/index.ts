import type { Drawings } from '../look.ts';
import { Bear } from './bear.tsx';
import { Gumiho } from './gumiho.tsx';
import { Jangseung } from './jangseung.tsx';
import { Magpie } from './magpie.tsx';
import { Snowman } from './snowman.tsx';
import { Tiger } from './tiger.tsx';

export const DRAWINGS: Drawings = {
  magpie: { Drawing: Magpie, stars: { x: 66, y: 40 } },
  bear: { Drawing: Bear, stars: { x: 92, y: 30 } },
  jangseung: { Drawing: Jangseung, stars: { x: 98, y: 22 } },
  snowman: { Drawing: Snowman, stars: { x: 96, y: 22 } },
  tiger: { Drawing: Tiger, stars: { x: 78, y: 34 } },
  gumiho: { Drawing: Gumiho, stars: { x: 84, y: 46 } },
};
