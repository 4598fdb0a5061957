import type { ReactElement } from 'react';
import { GOLD, INK, PAPER, VERMILION, WHITE } from '../palette.ts';
import { place } from '../parts/place.ts';
import type { Placement } from '../parts/place.ts';

/** An onggi, the earthen jar in which kimchi ferments. */
export function Jar(at: Placement): ReactElement {
  return (
    <g transform={place(at)}>
      <path d="M-9 0C-20-14-18-24-9-28H9C18-24 20-14 9 0Z" fill="#80452c" />
      <rect x="-12" y="-33" width="24" height="6" rx="3" fill="#5e3122" />
      <path d="M-10-21q-3 5 0 11" fill="none" stroke="#c08456" strokeWidth="2.5" strokeLinecap="round" />
    </g>
  );
}

/** A stone wall capped with tiles, 120 units long. The origin is its left foot. */
export function StoneWall(at: Placement): ReactElement {
  return (
    <g transform={place(at)} strokeLinecap="round">
      <path d="M0 0v-26h120V0" fill="#f0dcb8" />
      <path d="M7-6h108M14-16h96" stroke="#b9aca6" strokeWidth="7" strokeDasharray="7 10" />
      <path d="M0-27h120" stroke="#465178" strokeWidth="8" />
      <path d="M0-25h121" stroke={PAPER} strokeWidth="2.5" strokeDasharray="0 8" />
    </g>
  );
}

/** A child in hanbok, 50 units tall. */
export function Villager({
  skirt,
  jacket,
  ...at
}: Placement & { skirt: string; jacket: string }): ReactElement {
  return (
    <g transform={place(at)}>
      <ellipse rx="15" ry="3" fill={INK} opacity=".15" />
      <path d="M-6-24Q-14-12-13-1 0 3 13-1 14-12 6-24" fill={skirt} />
      <path d="M-5-29-14-19l4 3 4-4H6l4 4 4-3-9-10" fill={jacket} />
      <path d="M0-23l2 10" stroke={VERMILION} strokeWidth="2" />
      <circle cy="-38" r="11" fill={INK} />
      <circle cx="10" cy="-45" r="4.5" fill={INK} />
      <path d="M-9-37q7-1 9-6 2 5 9 6A9 9 0 0 1-9-37" fill="#ffdcb8" />
      <path d="M-4-35v1m8-1v1" stroke={INK} strokeWidth="2" strokeLinecap="round" />
    </g>
  );
}

/** A red footbridge, 140 units long. */
export function Bridge(at: Placement): ReactElement {
  return (
    <g transform={place(at)} fill="none" strokeLinecap="round">
      <path d="M-70 0Q0-44 70 0" stroke="#c98a4c" strokeWidth="11" />
      <path
        d="M-68-20Q0-62 68-20M-68-2v-23M-36-17v-23M0-22v-24M36-17v-23M68-2v-23M-70 3Q0-40 70 3"
        stroke={VERMILION}
        strokeWidth="4.5"
      />
      <path d="M-68-27h0M-36-42h0M0-48h0M36-42h0M68-27h0" stroke={GOLD} strokeWidth="7" />
    </g>
  );
}

export function Duck(at: Placement): ReactElement {
  return (
    <g transform={place(at)}>
      <path d="M-16 1h34" stroke={WHITE} strokeWidth="2" strokeLinecap="round" opacity=".6" />
      <path d="M10-15l7 2-7 2" fill="#ff9a2e" />
      <path d="M-14-10q8 3 16 1a6 6 0 1 1 7 0Q13 1 0 1t-14-11" fill={WHITE} />
      <circle cx="7" cy="-15" r="1.2" fill={INK} />
    </g>
  );
}
