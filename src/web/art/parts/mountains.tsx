import { useId } from 'react';
import type { ReactElement } from 'react';
import { WHITE } from '../palette.ts';
import { place } from './place.ts';

/** A granite peak with rounded shoulders. The origin is its summit. */
const PEAK =
  'M-230 230q70-40 104-104 12-22 28-18 12-44 30-54 10-5 18 2Q-30 0-4 0t44 46q8 24 20 34 22-6 36 26Q130 180 230 230Z';
/** The faces of the peak that catch the light. */
const SUNLIT =
  'M-4 0Q-30 0-50 56q-6 40-30 84 34-22 44-56 6 30-4 70Q-6 110-14 70-20 30-4 0M-68 54q-18 10-30 54-4 26-22 56Q-74 120-68 54M60 80q-2 40-22 76Q74 124 60 80';

/** For a drawing of 1600 by 600: each peak's x, y and scale, and the level where all is mist. */
const RANGES = {
  far: {
    peaks: [
      [90, 250, 1],
      [520, 280, 0.9],
      [330, 210, 1.15],
      [1010, 280, 0.9],
      [740, 236, 1.05],
      [880, 310, 0.7],
      [1500, 260, 1],
      [1260, 200, 1.2],
    ],
    mistLevel: 450,
  },
  middle: {
    peaks: [
      [0, 380, 0.7],
      [210, 350, 0.8],
      [440, 400, 0.65],
      [630, 372, 0.75],
      [810, 430, 0.55],
      [960, 384, 0.7],
      [1160, 360, 0.8],
      [1390, 390, 0.65],
      [1580, 350, 0.8],
    ],
    mistLevel: 510,
  },
} as const;

interface RangeProps {
  distance: keyof typeof RANGES;
  colour: string;
  mist: string;
  /** The strength of the light on the rock, from 0 to 1. */
  light: number;
}

/** A mountain range whose foot dissolves in mist, as in ink painting. */
export function Range({ distance, colour, mist, light }: RangeProps): ReactElement {
  const id = useId();
  const { peaks, mistLevel } = RANGES[distance];
  return (
    <>
      <linearGradient id={id} x2="0" y2="1">
        <stop offset=".15" stopColor={colour} />
        <stop offset=".85" stopColor={mist} />
      </linearGradient>
      <path d={`M0 ${mistLevel}H1600V600H0`} fill={mist} />
      {peaks.map(([x, y, scale], peak) => (
        <g key={x} transform={place({ x, y, scale, flip: peak % 3 === 0 })}>
          <path d={PEAK} fill={`url(#${id})`} />
          <path d={SUNLIT} fill={WHITE} opacity={light} />
        </g>
      ))}
    </>
  );
}

/** Rolling hills in front of the ranges, with a far forest along their crest. */
export function Foothills({ colour }: { colour: string }): ReactElement {
  const crest = 'M0 520q100-40 200-10t200 0 200 6 200 14 200-16 200 0 200-4 200 0';
  return (
    <>
      <path d={`${crest}V600H0`} fill={colour} />
      <path
        d={crest}
        fill="none"
        stroke={colour}
        strokeWidth="18"
        strokeLinecap="round"
        strokeDasharray="0 13 0 11 0 14 0 52 0 12 0 70"
      />
    </>
  );
}
