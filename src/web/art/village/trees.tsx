import type { ReactElement } from 'react';
import { WHITE, WOOD } from '../palette.ts';
import { Flower, Pine } from '../parts/nature.tsx';
import { place } from '../parts/place.ts';
import type { Placement } from '../parts/place.ts';

/** Shade, body and light. */
const FOLIAGE = {
  blossom: ['#f283b6', '#ffa9cf', '#ffcfe4'],
  leaf: ['#2f9e55', '#4fb84e', '#86d35c'],
  maple: ['#ec7f1c', '#ffa13a', '#ffc563'],
} as const;

type Foliage = keyof typeof FOLIAGE;

const TUFT =
  'M-26 14a14 14 0 0 1-4-24 16 16 0 0 1 20-14 16 16 0 0 1 26 3A14 14 0 0 1 31-2 14 14 0 0 1 18 19 20 20 0 0 1-6 21a16 16 0 0 1-20-7';
const CROWN: Placement[] = [
  { y: -108, scale: 1.15 },
  { x: -36, y: -80 },
  { x: 36, y: -82, flip: true },
  { x: 2, y: -72, scale: 0.8 },
];
const BLOOMS = [
  [-48, -84],
  [-24, -70],
  [-12, -118],
  [16, -104],
  [46, -88],
  [30, -70],
  [0, -80],
] as const;

function Tuft({ foliage, ...at }: Placement & { foliage: Foliage }): ReactElement {
  const [shade, body, light] = FOLIAGE[foliage];
  return (
    <g transform={place(at)}>
      <path d={TUFT} fill={shade} />
      <path d={TUFT} fill={body} transform="translate(-2 -4) scale(.9 .86)" />
      <path d={TUFT} fill={light} transform="translate(-7 -12) scale(.5 .42)" />
    </g>
  );
}

/** A round tree, 140 units tall. The origin is its foot. */
export function Tree({ foliage, ...at }: Placement & { foliage: Foliage }): ReactElement {
  return (
    <g transform={place(at)}>
      <ellipse rx="40" ry="6" fill="#1c7a48" opacity=".25" />
      <path d="M-10 1q8-20 4-38l-26-30 6-4L0-48l24-26 6 4L7-36Q4-16 11 1Z" fill={WOOD} />
      {CROWN.map((tuft) => (
        <Tuft key={tuft.y} foliage={foliage} {...tuft} />
      ))}
      {foliage === 'blossom' &&
        BLOOMS.map(([x, y]) => (
          <Flower key={x} x={x} y={y} turn={x * 9} scale={0.42} fill={WHITE} heart="#f283b6" />
        ))}
    </g>
  );
}

export function Bush({ foliage, ...at }: Placement & { foliage: Foliage }): ReactElement {
  return (
    <g transform={place(at)}>
      <Tuft foliage={foliage} x={-30} y={4} scale={0.75} />
      <Tuft foliage={foliage} x={32} y={6} scale={0.65} />
      <Tuft foliage={foliage} />
    </g>
  );
}

export function RedPine(at: Placement): ReactElement {
  return <Pine bark="#a5583a" needles="#147a5c" light="#2fa56c" {...at} />;
}
