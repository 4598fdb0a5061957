import type { ReactElement } from 'react';
import { LINE } from '../mascot/look.ts';
import { WHITE } from '../palette.ts';
import { Moving } from '../parts/moving.tsx';
import type { Posed } from './look.ts';

interface EyeProps extends Posed {
  x: number;
  y: number;
  radius: number;
  /** Which side of the picture it is on, so that a frown slopes towards the nose. */
  side: 'left' | 'right';
  iris?: string;
  pupil?: keyof typeof PUPILS;
  /** The colour of a heavy upper lid. Without it the eye is wide open. */
  lid?: string;
}

const PUPILS = {
  round: { rx: 6, ry: 6.5 },
  bar: { rx: 6.5, ry: 3.8 },
  slit: { rx: 2.8, ry: 7.5 },
  pin: { rx: 3.6, ry: 3.6 },
};
const SHUT = { hurt: 'M-5-5 5 0-5 5', defeated: 'M-5-5 5 5M5-5-5 5' };
const LID = 'M-9.7-2.5a10 10 0 0 1 19.4 0Z';

/** A monster's eye, which looks left, winces and is knocked out. It is drawn at a radius of 10, then scaled. */
export function Eye({
  pose,
  x,
  y,
  radius,
  side,
  iris = WHITE,
  pupil = 'round',
  lid,
}: EyeProps): ReactElement {
  const inward = side === 'left' ? 1 : -1;
  return (
    <g transform={`translate(${x} ${y}) scale(${radius / 10})`} strokeWidth={27 / radius}>
      {pose === 'hurt' || pose === 'defeated' ? (
        <>
          <circle r="10" fill={iris} />
          <path d={SHUT[pose]} transform={`scale(${inward} 1)`} fill="none" strokeWidth="2.8" />
        </>
      ) : (
        <Moving motion="blink" seconds={4.6}>
          <circle r="10" fill={iris} />
          <ellipse cx="-2.4" cy="1" {...PUPILS[pupil]} fill={LINE} stroke="none" />
          <circle
            cx="-4.4"
            cy={lid ? 0.4 : -1.6}
            r={pupil === 'round' ? 2.3 : 1.5}
            fill={WHITE}
            stroke="none"
          />
          {lid && <path d={LID} fill={lid} transform={`rotate(${inward * (pose === 'attack' ? 30 : 12)})`} />}
        </Moving>
      )}
    </g>
  );
}
