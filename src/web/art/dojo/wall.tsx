import { useId } from 'react';
import type { ReactElement } from 'react';
import { COBALT, GOLD, INK, MINT, PAPER, TEAL, VERMILION } from '../palette.ts';
import { Flower } from '../parts/nature.tsx';
import styles from './dojo.module.css';

const FRAME = '#5c2c26';
const LATTICE = '#8f4a2a';
const SLATS = 'M18 0v350M36 0v350M54 0v350M72 0v350';
/** Ttisal lattice: the crossbars gather at the top, the middle and the bottom. */
const CROSSBARS = [26, 42, 58, 151, 167, 183, 199, 292, 308, 324].map((y) => `M0 ${y}h90`).join('');
const COLLAR = [GOLD, COBALT, PAPER, MINT, TEAL];

function Screen({ x, paper }: { x: number; paper: string }): ReactElement {
  return (
    <g transform={`translate(${x} 96)`}>
      <path d="M0 0h90v350H0" fill={paper} />
      <path d={SLATS + CROSSBARS} stroke={LATTICE} strokeWidth="2.5" />
      <path d="M0 0h90v350H0Z" fill="none" stroke={FRAME} strokeWidth="8" />
      <rect x="9" y="362" width="72" height="56" rx="12" fill="#0d6868" stroke={LATTICE} strokeWidth="3" />
      <Flower x={45} y={390} scale={1.8} fill={TEAL} />
    </g>
  );
}

/** A celadon vase of plum blossom. The origin is its foot. */
function Vase(): ReactElement {
  return (
    <g transform="translate(196 548)">
      <ellipse rx="32" ry="6" fill={INK} opacity=".35" />
      <path
        d="M0-80q-4-30-26-52m18 26q16-18 18-52m-4 26 22-8"
        fill="none"
        stroke="#3d1f24"
        strokeWidth="3.5"
        strokeLinecap="round"
      />
      <Flower x={-26} y={-134} fill="#f2609a" />
      <Flower x={10} y={-158} fill={VERMILION} scale={0.9} />
      <Flower x={28} y={-138} fill="#f2609a" scale={0.8} />
      <Flower x={-6} y={-108} fill="#f2609a" scale={0.9} />
      <path d="M-16 0C-12-26-44-66-8-76l-3-9h22l-3 9C44-66 12-26 16 0Z" fill="#8fd3bb" />
      <path d="M8-76C44-66 12-26 16 0H5C4-30 28-58 8-76" fill="#5cb09f" />
      <Flower x={-4} y={-50} fill={PAPER} heart={TEAL} />
    </g>
  );
}

/** The left wall: paper screens and a pillar. Narrow fields crop it from the outside. */
export function Wall(): ReactElement {
  const id = useId();
  return (
    <svg className={styles.wall} viewBox="0 0 300 600">
      <radialGradient id={`${id}paper`} cy=".6" r=".7">
        <stop stopColor="#fff0b8" />
        <stop offset=".55" stopColor="#ffc873" />
        <stop offset="1" stopColor="#d97b42" />
      </radialGradient>
      <linearGradient id={`${id}round`}>
        <stop stopColor={INK} stopOpacity=".45" />
        <stop offset=".6" stopColor="#ffb070" stopOpacity=".25" />
        <stop offset="1" stopColor={INK} stopOpacity=".3" />
      </linearGradient>
      <path d="M0 0h300v600H0" fill={FRAME} />
      {[-16, 76, 168].map((x) => (
        <Screen key={x} x={x} paper={`url(#${id}paper)`} />
      ))}
      <path d="M0 526h300v74H0" fill="#9a5a32" />
      <path d="M0 528h300M0 544h300M0 568h300" stroke={FRAME} strokeWidth="2" opacity=".5" />
      <Vase />
      <path d="M250 0h10v530h-10" fill={INK} opacity=".25" />
      <path d="M258 0h42v600h-42" fill="#d3382b" />
      {COLLAR.map((fill, band) => (
        <path key={fill} d={`M258 0h42v${142 - band * 6}q-7 10-14 0-7 10-14 0-7 10-14 0`} fill={fill} />
      ))}
      <Flower x={279} y={94} scale={1.3} />
      <path d="M258 500h42m0 8h-42" stroke={GOLD} strokeWidth="3" />
      <path d="M258 536h42v64h-42" fill="#a9a3b8" />
      <path d="M258 0h42v600h-42" fill={`url(#${id}round)`} />
    </svg>
  );
}
