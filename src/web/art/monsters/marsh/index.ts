import type { Drawings } from '../look.ts';
import { Centipede } from './centipede.tsx';
import { Frog } from './frog.tsx';
import { Golem } from './golem.tsx';
import { Mushroom } from './mushroom.tsx';
import { Snake } from './snake.tsx';
import { Tadpole } from './tadpole.tsx';

export const DRAWINGS: Drawings = {
  tadpole: { Drawing: Tadpole, stars: { x: 80, y: 66 } },
  frog: { Drawing: Frog, stars: { x: 82, y: 36 } },
  snake: { Drawing: Snake, stars: { x: 74, y: 28 } },
  mushroom: { Drawing: Mushroom, stars: { x: 100, y: 28 } },
  golem: { Drawing: Golem, stars: { x: 94, y: 22 } },
  centipede: { Drawing: Centipede, stars: { x: 76, y: 36 } },
};
