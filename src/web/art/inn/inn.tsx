import { useId } from 'react';
import type { ReactElement } from 'react';
import { Mascot } from '../mascot/mascot.tsx';
import { GOLD, PAPER, WHITE, WOOD } from '../palette.ts';
import { Range } from '../parts/mountains.tsx';
import { Moving } from '../parts/moving.tsx';
import { Cloud, Flower, Sparkle } from '../parts/nature.tsx';
import { OUTLINE, Tube } from '../parts/solid.tsx';
import { Bush, Tree } from '../village/trees.tsx';
import { Jar, StoneWall } from '../village/yard.tsx';
import { Cottage, SignLantern } from './cottage.tsx';
import { Supper } from './supper.tsx';

const STARS = [
  [24, 26, 0.5],
  [132, 18, 0.35],
  [196, 34, 0.55],
  [262, 16, 0.35],
  [372, 24, 0.5],
] as const;

function Evening(): ReactElement {
  const id = useId();
  return (
    <>
      <linearGradient id={id} x2="0" y2="1">
        <stop stopColor="#383c8c" />
        <stop offset=".55" stopColor="#9a6cc0" />
        <stop offset="1" stopColor="#ffb08f" />
      </linearGradient>
      <path d="M0 0h400v200H0" fill={`url(#${id})`} />
      {STARS.map(([x, y, scale]) => (
        <Sparkle key={x} x={x} y={y} scale={scale} fill={PAPER} />
      ))}
      <circle cx="72" cy="44" r="32" fill={PAPER} opacity=".15" />
      <circle cx="72" cy="44" r="21" fill="#fff3cf" />
      <Cloud x={98} y={68} scale={0.3} fill="#b99ddb" curl="#7d62b4" />
      <g transform="translate(-40 30) scale(.34)">
        <Range distance="far" colour="#5d58a8" mist="#d795b0" light={0.1} />
      </g>
      <path d="M0 200h400v100H0" fill="#4f8f68" />
      <ellipse cx="196" cy="262" rx="200" ry="52" fill="#d3a878" />
      <path d="M136 224h68l60 76H84" fill={GOLD} opacity=".35" />
    </>
  );
}

/** The jumak at nightfall, where the tiger cub has dozed off over supper. It is 4:3, and crops to fill another shape. */
export function InnArt({ className }: { className?: string }): ReactElement {
  return (
    <svg className={className} viewBox="0 0 400 300" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <Evening />
      <StoneWall x={280} y={214} />
      <Tree foliage="blossom" x={18} y={214} scale={0.95} />
      <g {...OUTLINE} strokeWidth="2.5">
        <Cottage x={168} y={220} />
        <Tube d="M384 256V62m6 14h-58m30 0 22 22" colour={WOOD} width={5} />
        <SignLantern x={338} y={80} />
        <Supper x={262} y={258} />
        <g strokeWidth="1.8">
          <Jar x={44} y={254} scale={1.4} />
          <Jar x={80} y={262} scale={1} />
        </g>
      </g>
      <svg x="184" y="182" width="84" height="84">
        <Mascot mood="sleep" />
      </svg>
      <Bush foliage="leaf" x={14} y={296} scale={0.8} />
      <Bush foliage="leaf" x={392} y={296} scale={0.7} />
      <Flower x={22} y={286} scale={0.5} fill={WHITE} />
      <Flower x={386} y={288} scale={0.5} />
      <Moving motion="rise" seconds={4}>
        <path d="M112 262h0M20 222h0m340 14h0" stroke="#f6ff9a" strokeWidth="4" strokeLinecap="round" />
      </Moving>
    </svg>
  );
}
