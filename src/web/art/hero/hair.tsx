import type { ReactElement } from 'react';
import type { Look } from '../../../rules/character/look.ts';
import { VERMILION } from '../palette.ts';
import { Moving } from '../parts/moving.tsx';
import { Solid, type Tones, Tube } from '../parts/solid.tsx';
import { GILT } from './look.ts';

/** The hair that shows behind the head, whose centre is the origin. */
export const HAIRSTYLES: Record<Look['hairstyle'], (hair: Tones) => ReactElement> = {
  ponytail: (hair) => (
    <>
      <Moving motion="sway" seconds={1.3} pivot={[-24, -36]}>
        <Solid
          d="M-20-36c-8-24-44-20-42 10 1 14-2 22-9 28q12 2 18-6-1 10-5 16c22-4 24-26 26-40Z"
          tones={hair}
        />
      </Moving>
      <Tube d="M-33-33l9-7" colour={GILT[0]} width={5} />
    </>
  ),
  short: (hair) => (
    <Solid d="M-38-10l-13-14 13-4-6-17 18 4 3-16 15 10 12-13 7 14 18-6-1 14 15 2-4 24Z" tones={hair} />
  ),
  topknot: (hair) => (
    <>
      <Solid d="M-12-42c-12-28 32-30 22 0Z" tones={hair} depth={4} />
      <Tube d="M-21-48l40-4" colour={GILT[0]} width={3} />
    </>
  ),
  braid: (hair) => (
    <Moving motion="sway" seconds={1.5} pivot={[-34, 10]}>
      <path d="M-55 52l-12 18 12-2 8 8 1-22Z" fill={VERMILION} strokeWidth="2.5" />
      {[48, 35, 22].map((y, index) => (
        <ellipse key={y} cx={-50 + index * 5} cy={y} rx={8 + index} ry="9" fill={hair[index % 2]} />
      ))}
    </Moving>
  ),
  long: (hair) => (
    <Solid d="M-40-20C-54 6-50 30-56 50q14 8 30-2L-20 0H30l2 44q12 4 20-2C46 24 54 4 42-20Z" tones={hair} />
  ),
  curly: (hair) => (
    <Solid
      d="M-38 24a13 13 0 0 1-12-21 14 14 0 0 1-1-25 15 15 0 0 1 15-22 16 16 0 0 1 25-11 16 16 0 0 1 27 0 16 16 0 0 1 24 12 14 14 0 0 1 12 22 13 13 0 0 1 1 22 12 12 0 0 1-11 20Z"
      tones={hair}
    />
  ),
};
