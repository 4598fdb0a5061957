import type { ReactElement } from 'react';
import { PAPER, VERMILION, WHITE, WOOD } from '../palette.ts';
import { Moving } from '../parts/moving.tsx';
import { place, type Placement } from '../parts/place.ts';
import { Gloss, Tube } from '../parts/solid.tsx';

const PLANK = '#d9975a';
const CELADON = '#9fdcc4';

/** The raised deck where guests eat, with a low table of hot gukbap. The origin is the middle of its top. */
export function Supper(at: Placement): ReactElement {
  return (
    <g transform={place(at)}>
      <Tube d="M-68 14v16M68 14v16" colour={WOOD} width={6} />
      <path d="M-64-12H64l16 22v8H-80v-8Z" fill={PLANK} />
      <path d="M-80 10H80M-32-12l-8 22M0-12v22m32-22 8 22" strokeWidth="1.5" />
      <Tube d="M8-16q-6 8 0 16m44-16q6 8 0 16" colour={WOOD} width={3} />
      <Tube d="M0-19h60" colour={VERMILION} width={4} />
      <path d="M6-38q15-12 30 0" fill={PAPER} strokeWidth="2" />
      <path d="M4-38h34q0 14-12 14H16Q4-24 4-38Z" fill="#5e4a52" />
      <path d="M47-50h6v9c10 6 8 17 2 17H45c-6 0-8-11 2-17Z" fill={CELADON} strokeWidth="2" />
      <Gloss d="M10-33l2 3" />
      <Moving motion="rise" seconds={2.4}>
        <path d="M15-48q-5-6 0-11t0-11m12 22q-5-6 0-11t0-11" fill="none" stroke={WHITE} />
      </Moving>
    </g>
  );
}
