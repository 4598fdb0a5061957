import type { Drawings } from '../look.ts';
import { StormCloud } from './cloud.tsx';
import { Crow } from './crow.tsx';
import { Imugi } from './imugi.tsx';
import { Kite } from './kite.tsx';
import { MoonRabbit } from './moon-rabbit.tsx';
import { ThunderDrum } from './thunder-drum.tsx';

export const DRAWINGS: Drawings = {
  cloud: { Drawing: StormCloud, stars: { x: 98, y: 34 } },
  kite: { Drawing: Kite, stars: { x: 100, y: 20 } },
  'moon-rabbit': { Drawing: MoonRabbit, stars: { x: 106, y: 48 } },
  crow: { Drawing: Crow, stars: { x: 78, y: 34 } },
  'thunder-drum': { Drawing: ThunderDrum, stars: { x: 94, y: 38 } },
  imugi: { Drawing: Imugi, stars: { x: 66, y: 24 } },
};
