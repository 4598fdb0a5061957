import type { ReactElement } from 'react';
import { BLOSSOM, GOLD, WHITE } from '../palette.ts';
import { place } from './place.ts';
import type { Placement } from './place.ts';

/** A curled cloud of folk painting, 200 units wide. The origin is the middle of its base. */
export function Cloud({ fill, curl, ...at }: Placement & { fill: string; curl: string }): ReactElement {
  return (
    <g transform={place(at)}>
      <path
        d="M-72 0a18 18 0 1 1 6-35 25 25 0 0 1 34-15 30 30 0 0 1 57 6 21 21 0 0 1 30 20Q76-10 108-18 94 2 56 0Z"
        fill={fill}
      />
      <path
        d="M-30-38c-4 26 36 30 36 8 0-13-18-13-17-2M-66-22c0 14 20 16 24 7M24-13q16 6 24-6"
        fill="none"
        stroke={curl}
        strokeWidth="3"
        strokeLinecap="round"
      />
    </g>
  );
}

/** A five-petalled flower, 20 units across. */
export function Flower({
  fill = BLOSSOM,
  heart = GOLD,
  ...at
}: Placement & { fill?: string; heart?: string }): ReactElement {
  return (
    <g transform={place(at)}>
      <path
        d="M-3.5-4.900a4.2 4.2 0 1 1 7 0 4.2 4.2 0 1 1 2.2 6.800A4.2 4.2 0 1 1 0 6a4.2 4.2 0 1 1-5.7-4.1 4.2 4.2 0 1 1 2.2-6.8"
        fill={fill}
      />
      <circle r="2.6" fill={heart} />
    </g>
  );
}

/** A four-pointed glint, 20 units across. */
export function Sparkle({ fill = WHITE, ...at }: Placement & { fill?: string }): ReactElement {
  return <path transform={place(at)} d="M0-10Q2-2 10 0 2 2 0 10-2 2-10 0-2-2 0-10" fill={fill} />;
}

const NEEDLES =
  'M-34 0a9 9 0 0 1 3-16 15 15 0 0 1 20-8 16 16 0 0 1 26 3 12 12 0 0 1 17 7A8 8 0 0 1 33 0Q0 6-34 0';
const BOUGHS: Placement[] = [
  { x: -36, y: -66, scale: 0.8 },
  { x: 42, y: -82, scale: 0.9 },
  { x: -22, y: -104, scale: 0.9 },
  { x: 10, y: -126 },
];

interface PineProps extends Placement {
  bark: string;
  needles: string;
  light: string;
}

/** A crooked Korean red pine, 155 units tall. The origin is its foot. */
export function Pine({ bark, needles, light, ...at }: PineProps): ReactElement {
  return (
    <g transform={place(at)}>
      <path
        d="M-10 0C-2-24 10-36 0-54q-18-2-36-12l3-4q14 8 29 8C-12-86 8-102 6-128h6C16-104-2-88 5-68q20-2 34-16l4 3Q30-64 10-59C22-38 6-20 10 0Z"
        fill={bark}
      />
      {BOUGHS.map((bough) => (
        <g key={bough.y} transform={place(bough)}>
          <path d={NEEDLES} fill={needles} />
          <path d={NEEDLES} fill={light} transform="translate(-3 -9) scale(.8 .72)" />
        </g>
      ))}
    </g>
  );
}
