import { useId } from 'react';
import type { ReactElement } from 'react';
import { PAPER, WHITE } from '../palette.ts';
import { Foothills, Range } from '../parts/mountains.tsx';
import { Cloud, Flower } from '../parts/nature.tsx';
import { Backdrop, Clearing } from './backdrop.tsx';
import styles from './marsh.module.css';
import { LilyPad, Lotus, Reeds, Willow } from './plants.tsx';

const FAR_GREEN = '#6fb5ae';
const FAR_WILLOW = { bark: '#5f9aa3', shade: '#62a8a8', leaf: '#86c7b4' };
const SHORE = 'M0 250q80-14 170-6t170-2 160 0 160 0 160 2 160 4';
const TUFTS = [
  [250, 268],
  [452, 272],
  [540, 352],
  [720, 266],
  [330, 364],
  [840, 340],
  [150, 330],
] as const;

/** As percentages of the width and the height. */
const FIREFLIES = [
  [6, 58],
  [15, 40],
  [23, 24],
  [36, 36],
  [47, 63],
  [60, 30],
  [72, 20],
  [82, 66],
  [87, 36],
  [94, 56],
] as const;

function Distance(): ReactElement {
  return (
    <>
      <circle cx="500" cy="84" r="62" fill={PAPER} opacity=".2" />
      <circle cx="500" cy="84" r="40" fill="#fff3cf" />
      <path d="M230 30h0m70-14h0m130 6h0m150-6h0m140 10h0m60 22h0" stroke={PAPER} strokeWidth="3" />
      <Cloud x={370} y={62} scale={0.5} fill="#e9c4e4" curl="#b592d6" />
      <Cloud x={640} y={48} scale={0.38} fill="#d3b4e6" curl="#9c88d2" flip />
      <g transform="translate(0 -128) scale(.6125)">
        <g transform="translate(0 110)">
          <Range distance="far" colour="#8c8ad0" mist="#f7dcc8" light={0.14} />
        </g>
        <Foothills colour={FAR_GREEN} />
      </g>
      <Willow x={300} y={198} scale={0.34} {...FAR_WILLOW} />
      <Willow x={660} y={198} scale={0.28} flip {...FAR_WILLOW} />
    </>
  );
}

function Water(): ReactElement {
  const id = useId();
  return (
    <>
      <linearGradient id={id} x2="0" y2="1">
        <stop stopColor="#b4e6d2" />
        <stop offset="1" stopColor="#2fa5a8" />
      </linearGradient>
      <path d="M0 196h980v64H0" fill={`url(#${id})`} />
      <path
        d="M468 202h64m-52 8h44m-34 8h22M250 214h36m400-4h40m-350 8h20m220 12h26"
        stroke={PAPER}
        strokeWidth="2.5"
        opacity=".7"
      />
      {[210, 392, 604, 770].map((x) => (
        <Reeds key={x} x={x} y={201} scale={0.26} leaf="#4f9f98" head="#6b8491" />
      ))}
      <LilyPad x={410} y={229} scale={0.7} />
      <LilyPad x={586} y={216} scale={0.5} flip />
      <LilyPad x={700} y={228} scale={0.75} />
      <Lotus x={452} y={230} scale={0.75} />
      <Lotus x={548} y={226} scale={0.55} />
      <Lotus x={236} y={228} scale={0.7} />
      <Lotus x={790} y={228} scale={0.65} />
    </>
  );
}

/** Pale, trodden earth, against which green and brown monsters both stand out. */
function Ground(): ReactElement {
  return (
    <>
      <path d={`${SHORE}V380H0`} fill="#62b765" />
      <path d={SHORE} fill="none" stroke="#8ad272" strokeWidth="8" />
      <Clearing tones={['#e3cd92', '#c9b377']} />
      {TUFTS.map(([x, y]) => (
        <path key={x} d={`M${x} ${y}l-6-11 8 6 3-12 3 12 8-6-5 11Z`} fill="#4aa45c" />
      ))}
      <Flower x={380} y={258} scale={0.4} fill={WHITE} />
      <Flower x={610} y={257} scale={0.45} />
    </>
  );
}

function Bank({ side }: { side: 'left' | 'right' }): ReactElement {
  return (
    <>
      <Willow
        x={side === 'left' ? 22 : 6}
        y={262}
        scale={side === 'left' ? 1.14 : 1.02}
        bark="#5c4660"
        shade="#23806f"
        leaf="#4fb779"
      />
      <Reeds x={84} y={256} scale={0.62} leaf="#2f9668" head="#8a4f2c" />
      <Reeds x={12} y={392} scale={1.1} leaf="#1c6f5e" head="#6b3b2a" />
      <Reeds x={56} y={400} scale={0.62} leaf="#25856a" head="#6b3b2a" flip />
    </>
  );
}

const MIST_AND_FIREFLIES = (
  <>
    <div className={styles.mist} />
    <div className={styles.mist} />
    {FIREFLIES.map(([x, y]) => (
      <div
        key={x}
        className={styles.firefly}
        style={{ left: `${x}%`, top: `${y}%`, animationDelay: `${-x / 9}s` }}
      />
    ))}
  </>
);

/** The marsh at dusk. */
export function Marsh(): ReactElement {
  return (
    <Backdrop
      sky="#5d6fc9, #b592d6 20%, #ffc0ad 38%, #ffe9b8 50%"
      left={<Bank side="left" />}
      right={<Bank side="right" />}
      weather={MIST_AND_FIREFLIES}
    >
      <Distance />
      <Water />
      <Ground />
    </Backdrop>
  );
}
