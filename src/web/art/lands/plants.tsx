import type { ReactElement } from 'react';
import { BLOSSOM, GOLD, ROSE } from '../palette.ts';
import { place, type Placement } from '../parts/place.ts';

const CATTAILS: Placement[] = [
  { x: -8, turn: -11, scale: 0.85 },
  { x: 1, turn: 1 },
  { x: 9, turn: 13, scale: 0.74 },
];

/** A clump of reeds and cattails, 110 units tall. The origin is its foot. */
export function Reeds({ leaf, head, ...at }: Placement & { leaf: string; head: string }): ReactElement {
  return (
    <g transform={place(at)} strokeLinecap="round">
      {CATTAILS.map((cattail) => (
        <g key={cattail.x} transform={place(cattail)}>
          <path d="M0 0v-110" stroke={leaf} strokeWidth="2.5" />
          <path d="M0-78v-21" stroke={head} strokeWidth="8" />
        </g>
      ))}
      <path
        d="M-16 0Q-20-36-44-58-16-44-8-10-8-50-16-78 2-50 1-10 6-52 22-80 12-44 11-8 20-38 44-50 22-30 19 0Z"
        fill={leaf}
      />
    </g>
  );
}

/** A floating leaf, 50 units wide. */
export function LilyPad(at: Placement): ReactElement {
  const pad = 'M0 0 20 5A25 8 0 1 1 25 0Z';
  return (
    <g transform={place(at)}>
      <path d={pad} fill="#1f7f78" transform="translate(0 2.5)" />
      <path d={pad} fill="#6fcf72" />
    </g>
  );
}

const PETAL = 'M0 0C-11-7-8-19 0-26 8-19 11-7 0 0';

/** A lotus in flower on its leaf. */
export function Lotus(at: Placement): ReactElement {
  return (
    <g transform={place(at)}>
      <LilyPad scale={1.15} />
      {[-68, 68, 0].map((turn) => (
        <path key={turn} d={PETAL} transform={place({ turn })} fill={ROSE} />
      ))}
      <circle cy="-14" r="6" fill={GOLD} />
      {[-34, 34].map((turn) => (
        <path key={turn} d={PETAL} transform={place({ turn })} fill={BLOSSOM} />
      ))}
      <path d={PETAL} transform="scale(.9 .66)" fill="#ffdcec" />
    </g>
  );
}

/** Each hanging bough: where it leaves the crown, and its length. */
const BOUGHS = [
  [-92, -150, 78],
  [-72, -170, 120],
  [-50, -176, 86],
  [-28, -180, 60],
  [28, -184, 66],
  [52, -180, 112],
  [76, -172, 84],
  [98, -160, 116],
  [116, -140, 70],
] as const;

const LEAF_GAP = 13;

/** Boughs splay out from the trunk. */
function lean(x: number): number {
  return x / 1100;
}

/** Pairs of narrow leaves down a bough. */
function leavesOf([x, y, length]: (typeof BOUGHS)[number]): string {
  return Array.from({ length: Math.ceil(length / LEAF_GAP) + 1 }, (_, pair) => {
    const drop = pair * LEAF_GAP - 6;
    return `M${x + drop * lean(x)} ${y + drop}q-9 4-8 16 8-5 8-16q9 4 8 16-8-5-8-16`;
  }).join('');
}

interface WillowProps extends Placement {
  bark: string;
  shade: string;
  leaf: string;
}

/** A weeping willow, 230 units tall. The origin is its foot. */
export function Willow({ bark, shade, leaf, ...at }: WillowProps): ReactElement {
  const crown =
    'M-100-146c-6-40 26-58 52-56 14-34 78-36 98-8 40-4 76 26 74 72q-22-18-42-12-22-18-48-8-28-16-54 0-24-10-42 6-22-6-38 6Z';
  const leaves = BOUGHS.map(leavesOf).join('');
  const curtain = BOUGHS.map(([x, y, length]) => `M${x} ${y}l${length * lean(x)} ${length}`).join('');
  return (
    <g transform={place(at)} fill="none" strokeLinecap="round">
      <path d={curtain} stroke={shade} strokeWidth="13" transform="translate(2 -20) scale(.88 .8)" />
      <path
        d="M-34 2C-6-16-22-60-8-100l-34-62h16L2-120l22-50h16L16-98C8-60 14-18 38 2q-14 4-24-2-8 10-22 2-12 5-26 0Z"
        fill={bark}
      />
      <path d={crown} fill={shade} />
      <path d={crown} fill={leaf} transform="translate(0 -36) scale(.9 .85)" />
      <path d={curtain} stroke={leaf} strokeWidth="2.5" />
      <path d={leaves} fill={leaf} />
    </g>
  );
}
