import type { ReactElement, ReactNode } from 'react';
import { LINE } from '../mascot/look.ts';
import { VERMILION, WHITE } from '../palette.ts';
import { Moving } from '../parts/moving.tsx';
import { Solid } from '../parts/solid.tsx';
import { HAIRSTYLES } from './hair.tsx';
import { type Dress, GILT, type HeroPose } from './look.ts';

interface Expression {
  /** The left brow. The right one mirrors it. */
  brow: string;
  /** The line of a closed left eye. Without it, the eyes are open. */
  lid?: string;
  mouth: string;
}

const EXPRESSIONS: Record<HeroPose, Expression> = {
  idle: { brow: 'M-7-15l13 2', mouth: 'M0 26q7 2 13-1-1 8-7 8t-6-7Z' },
  attack: { brow: 'M-7-16l14 7', mouth: 'M-1 25h15c2 14-17 14-15 0Z' },
  hurt: { brow: 'M-7-11l12-4', lid: 'M-6-5 5 0-6 5', mouth: 'M-1 32q7-14 14 0Z' },
  defeated: { brow: 'M-7-10l12-5', lid: 'M-5-5 5 5M5-5-5 5', mouth: 'M2 30a4 3.5 0 1 1 0 .1Z' },
  victory: { brow: 'M-7-13q6-4 12-1', lid: 'M-7 3Q0-9 7 3', mouth: 'M-3 23h19c0 17-19 17-19 0Z' },
};

function Eye({ brow, lid }: Expression): ReactElement {
  return (
    <>
      <path d={`${brow}${lid ?? ''}`} fill="none" strokeWidth="3.2" />
      {!lid && (
        <Moving motion="blink" seconds={3.8}>
          <ellipse rx="6.5" ry="8.5" fill={LINE} stroke="none" />
          <path d="M-3 5q3 2 6 0" fill="none" stroke="#b9744a" />
          <circle cx="1" cy="-3" r="2.9" fill={WHITE} stroke="none" />
          <path d="M-9-5q6-6 13-2" fill="none" strokeWidth="2.5" />
        </Moving>
      )}
    </>
  );
}

/** The ends of the headband, which stream behind. */
function Streamers(): ReactElement {
  return (
    <Moving motion="sway" seconds={0.55} pivot={[-38, -6]}>
      <path
        d="M-38-8q-14 14-30 14l5 7-1 8q20-6 26-29-2 22-14 32l8 1 4 6q8-16 2-39Z"
        fill={VERMILION}
        strokeWidth="2.5"
      />
    </Moving>
  );
}

interface HeadProps {
  dress: Dress;
  pose: HeroPose;
  children?: ReactNode;
}

/** The hero's head, turned a little to the right, about the origin. `children` is what it wears above the band. */
export function Head({ dress: { hair, hairstyle, skin }, pose, children }: HeadProps): ReactElement {
  const expression = EXPRESSIONS[pose];
  return (
    <>
      {HAIRSTYLES[hairstyle](hair)}
      <Streamers />
      <Solid d="M-38 18C-54-24-26-46 2-46s52 20 40 60Z" tones={hair} />
      <Solid d="M-32-16h70q5 16 3 30C38 34 22 41 4 41s-32-6-36-22c-14 2-15-18-2-15Z" tones={skin} depth={3}>
        <path d="M-21 24h6m44 0h5" stroke="#ff8a8a" opacity=".65" strokeWidth="8" />
      </Solid>
      <g transform="translate(-10 12)">
        <Eye {...expression} />
      </g>
      <g transform="translate(23 12) scale(-1 1)">
        <Eye {...expression} />
      </g>
      <path d={expression.mouth} fill="#f2607a" strokeWidth="2.2" />
      <path
        d="M-37-12l4 24q9-8 10-24M2-16q-2 10 5 15 0-8 7-15M35-14q1 12 7 20l1-18"
        fill={hair[0]}
        strokeWidth="2.5"
      />
      <path d="M-42-16Q4-34 42-20l2 11Q4-22-42-4Z" fill={VERMILION} />
      <path d="M-24-32q8-7 18-8" fill="none" stroke={WHITE} opacity=".35" strokeWidth="3.5" />
      {children}
      <circle cx="8" cy="-21" r="6" fill={GILT[0]} strokeWidth="2.5" />
    </>
  );
}
