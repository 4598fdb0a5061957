import type { Drawings } from '../look.ts';
import { Armour } from './armour.tsx';
import { Bulgasari } from './bulgasari.tsx';
import { Cauldron } from './cauldron.tsx';
import { Haetae } from './haetae.tsx';
import { Mask } from './mask.tsx';
import { Rat } from './rat.tsx';

export const DRAWINGS: Drawings = {
  rat: { Drawing: Rat, stars: { x: 78, y: 36 } },
  cauldron: { Drawing: Cauldron, stars: { x: 98, y: 44 } },
  mask: { Drawing: Mask, stars: { x: 98, y: 22 } },
  armour: { Drawing: Armour, stars: { x: 102, y: 30 } },
  haetae: { Drawing: Haetae, stars: { x: 74, y: 32 } },
  bulgasari: { Drawing: Bulgasari, stars: { x: 66, y: 40 } },
};
