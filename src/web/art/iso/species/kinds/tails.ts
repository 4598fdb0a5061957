import type { Dye } from '../clay/finish.ts';
import { tube } from '../clay/solids.ts';
import type { Draw } from '../plans/part.ts';

export function tuftedTail(dye: Dye, tuft: Dye): Draw {
  return (clay) => {
    tube(
      clay,
      [
        [0, 0, 0, 0.9],
        [-3.6, 0, -1.5, 0.8],
        [-5.5, 0, 0.6, 0.7],
      ],
      dye,
    );
    tube(
      clay,
      [
        [-5.5, 0, 0.6, 0.7],
        [-6, 0, 1.6, 1.9],
        [-6.6, 0, 4, 0.4],
      ],
      tuft,
    );
  };
}
