import type { ReactElement } from 'react';
import { useId } from 'react';

/** Three skylines, far to near, for a drawing of 1600 by 600. */
const SKYLINES = {
  far: 'M0 380q50-20 90-80t84-6 70 36 66-76 84-20 70 96 74 10 64-40 62 16 60-44 62-52 60 54 70 70 70-24 70-56 76 36 70 20 66-82 80-4 76 96 80 10 96 42',
  middle:
    'M0 420q70-70 120-40t100 40 90-30 100 10 100 20 76-26 80 26 90 30 86-34 84-20 84 36 100 10 90-50 100 0 110 36 190-38',
  near: 'M0 500q90-50 190-20t200 10 170 10 190 20 170-14 170-10 190-6 320 0',
};

interface RangeProps {
  distance: keyof typeof SKYLINES;
  colour: string;
  mist: string;
}

/** A mountain range whose foot dissolves in mist, as in ink painting. */
export function Range({ distance, colour, mist }: RangeProps): ReactElement {
  const id = useId();
  return (
    <>
      <linearGradient id={id} x2="0" y2="1">
        <stop offset=".1" stopColor={colour} />
        <stop offset=".8" stopColor={mist} />
      </linearGradient>
      <path d={`${SKYLINES[distance]}V600H0Z`} fill={`url(#${id})`} />
    </>
  );
}
