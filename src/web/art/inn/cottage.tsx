import { useId } from 'react';
import type { ReactElement } from 'react';
import { Syllable } from '../modes/lettering.tsx';
import { GOLD, PAPER, VERMILION, WOOD } from '../palette.ts';
import { Moving } from '../parts/moving.tsx';
import { place, type Placement } from '../parts/place.ts';
import { Gloss, Solid, type Tones, Tube } from '../parts/solid.tsx';

const THATCH: Tones = ['#f0c56a', '#cf9a48'];
const CLAY: Tones = ['#f5d9a8', '#e0b884'];
const LAMPLIGHT = '#ffe68f';

/** A paper door with a lamp behind it. The origin is its top left corner. */
function Door(at: Placement): ReactElement {
  return (
    <g transform={place(at)}>
      <path d="M0 0h30v58H0Z" fill={LAMPLIGHT} />
      <path
        d="M7.5 0v58M15 0v58M22.5 0v58M0 10h30M0 16h30M0 30h30M0 44h30M0 50h30"
        stroke="#c2803e"
        strokeWidth="1.2"
      />
      <path d="M0 0h30v58H0Z" fill="none" />
    </g>
  );
}

/** A thatched house, 250 units wide. The origin is the middle of its foot. */
export function Cottage(at: Placement): ReactElement {
  return (
    <g transform={place(at)}>
      <Solid d="M-100-100h200v90h-200Z" tones={CLAY}>
        <path d="M-100-100h200v24h-200" fill={WOOD} opacity=".35" />
      </Solid>
      <Door x={-31} y={-70} />
      <Door x={-1} y={-70} />
      <Door x={56} y={-66} scale={0.6} />
      <Door x={74} y={-66} scale={0.6} />
      <Tube d="M-100-90v78m58-78v78M42-90v78m58-78v78" colour={WOOD} width={5} />
      <path d="M-82-84v44m20-44v38" strokeWidth="1.5" />
      <path d="M-82-66v0m0 11v0m0 11v0m20-17v0m0 11v0" stroke="#f2782c" strokeWidth="9" />
      <Solid d="M-112-12h224V4h-224Z" tones={['#c3bccb', '#9a92ab']} depth={4} />
      <path d="M-78-12V4m38-16V4M0-12V4m42-16V4m36-16V4" strokeWidth="1.5" />
      <Solid
        d="M-126-86C-120-134-70-156 0-156s120 22 126 70q-8 10-20 5-10 8-22 2-12 7-24 1-14 7-28 1-16 6-32 0-16 6-32 0-14 6-28-1-12 6-24-1-12 6-22-2-12 5-20-5Z"
        tones={THATCH}
        depth={11}
      >
        <path
          d="M-40-156Q-84-130-90-80M-14-158Q-32-126-32-78M14-158Q32-126 32-78M40-156Q84-130 90-80M-120-112q120 14 240 0M-96-136q96 10 192 0"
          fill="none"
          stroke="#b9823c"
          strokeWidth="1.8"
        />
      </Solid>
      <path d="M34-128q14-14 28-4t30 8" fill="none" stroke="#3f9a55" strokeWidth="3.5" />
      <path d="M40-132c-14-12 8-20 8-4M82-126c6-18 22-4 6 2" fill="#6cc551" strokeWidth="2" />
      <circle cx="64" cy="-132" r="11" fill="#eaf7cf" />
      <Gloss d="M58-134l3-3" />
    </g>
  );
}

/** The paper lantern that tells travellers of an inn, and reads 주막. The origin is its hook. */
export function SignLantern(at: Placement): ReactElement {
  const id = useId();
  return (
    <g transform={place(at)}>
      <Moving motion="sway" seconds={2.2}>
        <Moving motion="glow" seconds={1.3}>
          <radialGradient id={id}>
            <stop offset=".3" stopColor={LAMPLIGHT} stopOpacity=".9" />
            <stop offset="1" stopColor={GOLD} stopOpacity="0" />
          </radialGradient>
          <circle cy="54" r="72" fill={`url(#${id})`} stroke="none" />
        </Moving>
        <path d="M0 0v14m0 84v8" />
        <Solid d="M-21 16h42q12 39 0 78h-42q-12-39 0-78Z" tones={[PAPER, LAMPLIGHT]} />
        <Tube d="M-20 14h40M-20 96h40" colour={VERMILION} width={4} />
        <path d="M-2 106h4l4 18H-6Z" fill={VERMILION} strokeWidth="2" />
        <Syllable text="주" y={37} scale={0.56} />
        <Syllable text="막" y={73} scale={0.56} />
      </Moving>
    </g>
  );
}
