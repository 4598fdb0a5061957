import type { ReactElement } from 'react';
import { INK, PAPER, VERMILION, WHITE, WOOD } from '../palette.ts';
import { Moving } from '../parts/moving.tsx';
import { Sparkle } from '../parts/nature.tsx';
import { Solid, type Tones, Tube } from '../parts/solid.tsx';
import { GILT, type HeroPose, JADE, LINEN } from './look.ts';

// Each weapon stands upright, with its grip at the origin.

const STEEL = '#c4d8ee';
const LIGHT: Tones = ['#8fe3ff', '#8f6bff'];

/** The straight sword of the Three Kingdoms, with its ring pommel. */
export function Sword(): ReactElement {
  return (
    <>
      <Solid d="M-6-12v-52l8-14 5 14v52Z" tones={[STEEL, STEEL]}>
        <path d="M1-80h8v70H1" fill={WHITE} />
      </Solid>
      <Tube d="M0-10v22" colour={VERMILION} width={4} />
      <Tube d="M0 13a5 5 0 1 0 .1 0" colour={GILT[0]} width={2} />
      <Tube d="M-10-12h21" colour={GILT[0]} width={4} />
      <Moving motion="glow" seconds={0.9}>
        <g stroke="none">
          <Sparkle x={8} y={-60} scale={0.8} />
        </g>
      </Moving>
    </>
  );
}

/** The gakgung, a short horn bow whose tips curl forward. Its arrow has flown in every pose but the first. */
export function Bow({ pose }: { pose: HeroPose }): ReactElement {
  const limbs = 'M2-48q-11 5-5 14C10-24 8-10 0 0c8 10 10 24-3 34q-6 9 5 14';
  const nocked = pose === 'idle';
  return (
    <>
      <path d={nocked ? 'M-7-40-24 0l17 40' : 'M-8-40v80'} fill="none" stroke={PAPER} strokeWidth="1.8" />
      <Tube d={limbs} colour={VERMILION} width={4} />
      <path d="M2-48q-6 3-7 8M2 48q-6-3-7-8" fill="none" stroke={GILT[0]} strokeWidth="4" />
      {nocked && (
        <g strokeWidth="2" transform="translate(5)">
          <path d="M-30-2h54" stroke={WOOD} strokeWidth="3.5" />
          <path d="M35-2 21-8l2 6-2 6Z" fill={WHITE} />
          <path d="M-20-2l-5-6h-9l4 6-4 6h9Z" fill={JADE} />
        </g>
      )}
    </>
  );
}

/** A calligrapher's brush, dipped in light. */
export function Brush({ pose }: { pose: HeroPose }): ReactElement {
  const lit = pose !== 'defeated';
  return (
    <>
      {lit && (
        <Moving motion="swell" seconds={0.6} pivot={[0, -56]}>
          <g stroke="none" fill={LIGHT[0]}>
            <circle cy="-56" r="25" opacity=".3" />
            <circle cy="-56" r="18" opacity=".45" />
            <Sparkle x={19} y={-70} scale={0.7} fill={GILT[0]} />
            <Sparkle x={20} y={-42} scale={0.5} />
          </g>
        </Moving>
      )}
      <Tube d="M0-34v58" colour="#d9975a" width={5} />
      <Solid d="M-6-36C-20-52-2-60 3-78 8-62 19-50 6-36Z" tones={LINEN} depth={3}>
        <path d="M-14-80h30v30q-6 6-10 0-5 7-9 0-5 4-11-2" fill={lit ? LIGHT[1] : INK} />
        {lit && <path d="M1-66l-4 9" stroke={LIGHT[0]} strokeWidth="3.5" />}
      </Solid>
      <path d="M-7-37H7v8H-7Z" fill={GILT[0]} strokeWidth="2.5" />
    </>
  );
}
