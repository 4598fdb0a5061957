import type { ReactElement } from 'react';
import { Gloss } from '../parts/solid.tsx';
import { MUD } from './look.ts';

/** The mud that a monster sits in. */
export function Puddle(): ReactElement {
  return (
    <>
      <path
        d="M30 176q10-8 70-8t70 6q22 4 14 11-5 4-22 4-6 7-34 5-30 4-52-1-34 3-42-4-22 0-19-7 2-5 15-6Z"
        fill={MUD[0]}
      />
      <Gloss d="M27 182h10m108 5h8" />
    </>
  );
}
