import type { ReactElement, ReactNode } from 'react';
import { GOLD, INK, LEAF, PAPER, VERMILION, WHITE } from '../palette.ts';
import { Hanok, HOUSE_COLOURS } from '../parts/hanok.tsx';
import { place } from '../parts/place.ts';
import type { Placement } from '../parts/place.ts';

/** The line round every object on the cards. */
export const OUTLINE = {
  stroke: INK,
  strokeWidth: 3,
  strokeLinejoin: 'round',
  strokeLinecap: 'round',
} as const;

/** A square of paper, 88 units across, centred on the origin. */
export function Card({ children, ...at }: Placement & { children: ReactNode }): ReactElement {
  return (
    <g transform={place(at)}>
      <rect x="-42" y="-38" width="90" height="90" rx="13" fill={INK} opacity=".2" />
      <rect x="-44" y="-44" width="88" height="88" rx="12" fill={PAPER} {...OUTLINE} />
      {children}
    </g>
  );
}

export function HousePicture(at: Placement): ReactElement {
  return (
    <Card {...at}>
      <rect x="-37" y="-37" width="74" height="74" rx="7" fill="#9fe0fa" />
      <circle cx="23" cy="-25" r="8" fill={GOLD} />
      <path d="M-37 16Q0 4 37 16v14q0 7-7 7h-60q-7 0-7-7" fill={LEAF} />
      <Hanok bays={2} colours={{ ...HOUSE_COLOURS, tile: '#f0703f', ridge: '#b5382a' }} y={23} scale={0.68} />
    </Card>
  );
}

/** The arc from what is shown to what is typed. */
export function Arrow(at: Placement): ReactElement {
  return (
    <path
      transform={place(at)}
      d="M-26 8Q-12-18 12-11l3-9 15 21-25 6 3-8Q-10-6-26 8Z"
      fill={GOLD}
      {...OUTLINE}
    />
  );
}

/** A magnifying glass. The origin is the centre of the lens. */
export function Lens({ children, ...at }: Placement & { children: ReactNode }): ReactElement {
  return (
    <g transform={place(at)}>
      <rect
        x="-8"
        y="44"
        width="16"
        height="46"
        rx="7"
        fill={VERMILION}
        transform="rotate(32)"
        {...OUTLINE}
      />
      <circle cx="3" cy="6" r="49" fill={INK} opacity=".2" />
      <circle r="48" fill={GOLD} {...OUTLINE} />
      <circle r="40" fill="#eafaff" {...OUTLINE} />
      <path d="M-41-16A44 44 0 0 1-16-41" fill="none" stroke={WHITE} strokeWidth="3" strokeLinecap="round" />
      {children}
    </g>
  );
}
