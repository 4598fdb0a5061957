import type { ReactElement } from 'react';
import { VERMILION } from '../palette.ts';
import { Solid, type Tones, Tube } from '../parts/solid.tsx';
import { GILT, LINEN } from './look.ts';

/** A belted hanbok coat, closed left over right. The origin is the neck. */
export function Torso({ robe }: { robe: Tones }): ReactElement {
  return (
    <>
      <Solid d="M-17-2Q-24 22-31 50q31 12 62 0Q24 22 19-2Z" tones={robe} depth={6}>
        <path d="M-32 47q32 12 64 0M-2 32l-4 22" fill="none" stroke={GILT[0]} strokeWidth="5" />
        <path d="M-10 0 3 15M15 0-8 28" stroke={LINEN[0]} strokeWidth="6" />
      </Solid>
      <path d="M-24 26q24 6 49 0l1 8q-26 6-52 0Z" fill={VERMILION} strokeWidth="2.5" />
      <Tube d="M9 34l-1 13m2-13 8 10" colour={VERMILION} width={2.5} />
      <circle cx="9" cy="33" r="4.5" fill={GILT[0]} strokeWidth="2.5" />
    </>
  );
}
