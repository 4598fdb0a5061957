import type { ReactElement } from 'react';
import type { Look } from '../../../rules/character/look.ts';
import { INK, VERMILION } from '../palette.ts';
import { Solid, type Tones, Tube } from '../parts/solid.tsx';
import { ARMOURS } from './armours.tsx';
import { Charm } from './charms.tsx';
import { type Dress, GILT, HAIRS, LINEN, PAINTS } from './look.ts';

interface Outfit {
  /** The origin is the neck. */
  body: (cloth: Tones) => ReactElement;
  /** The sleeves are of the chosen colour, unless they are white. */
  sleeve?: Tones;
  cuff?: string;
  trousers: Tones;
}

const COAT = 'M-17-2Q-24 22-31 50q31 12 62 0Q24 22 19-2Z';
const BELT = 'M-24 26q24 6 49 0l1 8q-26 6-52 0Z';

export const OUTFITS: Record<Look['outfit'], Outfit> = {
  coat: {
    body: (cloth) => (
      <>
        <Solid d={COAT} tones={cloth} depth={6}>
          <path d="M-32 47q32 12 64 0M-2 32l-4 22" fill="none" stroke={GILT[0]} strokeWidth="5" />
          <path d="M-10 0 3 15M15 0-8 28" stroke={LINEN[0]} strokeWidth="6" />
        </Solid>
        <path d={BELT} fill={VERMILION} strokeWidth="2.5" />
        <Tube d="M9 34l-1 13m2-13 8 10" colour={VERMILION} width={2.5} />
        <circle cx="9" cy="33" r="4.5" fill={GILT[0]} strokeWidth="2.5" />
      </>
    ),
    cuff: GILT[0],
    trousers: LINEN,
  },
  skirt: {
    body: (cloth) => (
      <>
        <Solid d="M-19 18Q-36 40-39 62q39 13 78 0Q36 40 21 18Z" tones={cloth} depth={6}>
          <path d="M-40 57q40 13 80 0" fill="none" stroke={GILT[0]} strokeWidth="3" />
          <path d="M-11 26l-9 30M1 28v30M13 26l8 30" stroke={cloth[1]} strokeWidth="2" />
        </Solid>
        <Solid d="M-17-2-22 23q22 6 45 0L19-2Z" tones={LINEN} depth={4}>
          <path d="M-10 0 3 13M15 0-4 22" stroke={cloth[1]} strokeWidth="5" />
        </Solid>
        <Tube d="M5 19q-12-4-12 2t12-2l1 24m0-24 9 19" colour={VERMILION} width={2.5} />
      </>
    ),
    sleeve: LINEN,
    trousers: LINEN,
  },
  dobok: {
    body: (cloth) => (
      <>
        <Solid d={COAT} tones={LINEN} depth={6}>
          <path d="M-11 0 2 19 15 0" fill="none" stroke={INK} strokeWidth="6" />
        </Solid>
        <path d={BELT} fill={cloth[0]} strokeWidth="2.5" />
        <Tube d="M2 33-6 50M3 33l11 15" colour={cloth[0]} width={4} />
      </>
    ),
    sleeve: LINEN,
    trousers: LINEN,
  },
  hoodie: {
    body: (cloth) => (
      <>
        <Solid d="M-19-2Q-29 22-26 47q26 8 53 0Q30 22 21-2Z" tones={cloth} depth={6}>
          <path d="M-28 45q28 8 56 0" fill="none" stroke={cloth[1]} strokeWidth="8" />
        </Solid>
        <path d="M-10 28h22l5 12h-32Z" fill={cloth[1]} strokeWidth="2" />
        <path d="M-27-6q-3 17 28 17T29-6Z" fill={cloth[1]} strokeWidth="2.5" />
        <path d="M-4 11v11M8 11v11" stroke={LINEN[0]} strokeWidth="2.5" />
      </>
    ),
    trousers: HAIRS.black,
  },
};

/** The outfit, with the armour over it and the charm on top. The origin is the neck. */
export function Torso({ outfit, cloth, worn: { armour, charm } }: Dress): ReactElement {
  return (
    <>
      {OUTFITS[outfit].body(cloth)}
      {armour && ARMOURS[armour.shape].front(PAINTS[armour.palette])}
      {charm && <Charm piece={charm} x={-13} y={36} scale={0.85} turn={8} />}
    </>
  );
}

/** What of the armour is behind the whole body. The origin is the neck. */
export function Back({ worn: { armour } }: Dress): ReactElement | undefined {
  return armour && ARMOURS[armour.shape].back?.(PAINTS[armour.palette]);
}
