import type { ReactElement } from 'react';
import type { WeaponShape } from '../../../content/gear/entry.ts';
import { PAPER, WOOD } from '../palette.ts';
import { Solid, Tube } from '../parts/solid.tsx';
import { type HeroWeapon, PAINTS, type PieceIn } from './look.ts';

/** Paths of a weapon that stands upright, with its grip at the origin. */
interface Drawing {
  cord?: string;
  handle?: string;
  /** In the piece's material. */
  body: string;
  /** Lines in its trim. */
  details: string;
  /** The square that frames it as an icon: its centre and its side. */
  frame: [x: number, y: number, size: number];
}

export const WEAPON_DRAWINGS: Record<WeaponShape, Drawing> = {
  club: {
    body: 'M-4 14-6-14-12-34l-5-5 4-6-3-10 5-3C-10-76 10-76 11-58l5 3-3 10 4 6-5 5-6 20-2 28Z',
    details: 'M-4-56h.1M5-48h.1M-4-40h.1M4-31h.1M-4-13h8',
    frame: [0, -29, 84],
  },
  sickle: {
    handle: 'M0 14v-50',
    body: 'M-5-34v-20C8-70 36-62 42-38 30-50 16-52 5-46v12Z',
    details: 'M-3-37h6',
    frame: [12, -26, 88],
  },
  axe: {
    handle: 'M0 18v-82',
    body: 'M-9-58H6Q16-60 24-70q14 22 0 44Q16-38 6-42H-9Z',
    details: 'M-4-54v8M2-54v8',
    frame: [6, -28, 94],
  },
  sword: {
    handle: 'M0 14v-26',
    body: 'M-16-8v-8l8-2v-48L0-82 8-66v48l8 2v8Z',
    details: 'M0-64v42M-11-12h22',
    frame: [0, -33, 90],
  },
  pickaxe: {
    handle: 'M0 18v-82',
    body: 'M-36-44Q0-80 36-44 0-60-36-44Z',
    details: 'M0-59v4',
    frame: [0, -28, 94],
  },
  trident: {
    handle: 'M0 34v-76',
    body: 'M-3-38C-20-40-20-52-18-74l8 12q-2 12 6 14v-18L0-82l4 16v18q8-2 6-14l8-12C20-52 20-40 3-38Z',
    details: 'M-3-42h6',
    frame: [0, -26, 108],
  },
  spear: {
    handle: 'M0 40v-86',
    body: 'M-3-46Q-18-58 0-88 18-58 3-46l9 16L3-34 0-26l-3-8-9 4Z',
    details: 'M0-74v20M-3-45h6',
    frame: [0, -26, 110],
  },
  hammer: {
    handle: 'M0 18v-62',
    body: 'M-26-70l8 3h36l8-3v34l-8-3h-36l-8 3Z',
    details: 'M-14-62v18M14-62v18',
    frame: [0, -30, 96],
  },
  slingshot: {
    cord: 'M-15-38Q-4-22 15-38',
    body: 'M-4 14v-26Q-20-20-19-44h8Q-10-22 0-21 10-22 11-44h8Q20-20 4-12v26Z',
    details: 'M-17-37h4M13-37h4',
    frame: [0, -17, 72],
  },
  dart: {
    handle: 'M0 16v-50',
    body: 'M-3-30l-9 3C-14-42 2-46 0-66 10-52 16-42 12-27l-9-3ZM0 10l9 8v12L0 23l-9 7V18Z',
    details: 'M1-46v9',
    frame: [0, -18, 90],
  },
  bow: {
    cord: 'M-8-48v96',
    body: 'M-11-52C26-34 14-12 5 0c9 12 21 34-16 52l-1-7C14 28 4 12-3 0 4-12 14-28-12-45Z',
    details: 'M6-27l4-2M6 27l4 2',
    frame: [0, 0, 98],
  },
  harpoon: {
    cord: 'M0 26C-26 30-22-20 0-30',
    handle: 'M0 32v-72',
    body: 'M-4-36v-22l-9 4L0-84l14 28-10-3v8l10 9H4v6Z',
    details: 'M-2-39h4',
    frame: [0, -26, 106],
  },
  pistol: {
    body: 'M-9 12l3-24-6-3v-13h6c-4-18 26-18 22 0h16v3h9v8h-9v3H9L5 12Z',
    details: 'M-4-21h28M1-33h8',
    frame: [13, -16, 70],
  },
  crossbow: {
    cord: 'M-30-30 0-12l30-18',
    handle: 'M0 16v-66',
    body: 'M-33-28Q-22-50-4-48l4-16 4 16q18-2 29 20Q0-48-33-28Z',
    details: 'M-7-43H7',
    frame: [0, -22, 86],
  },
  bolt: {
    body: 'M4-76h20L9-44h14L3-12h10L-14 28l8-32h-10l10-32h-10Z',
    details: 'M10-66-4-42M8-34-4-12',
    frame: [3, -24, 100],
  },
  pencil: {
    body: 'M-7 18v-70L0-72l7 20v70Z',
    details: 'M0-48v52M-5-52H5M-4 10h8M-4 14h8',
    frame: [0, -27, 84],
  },
  brush: {
    handle: 'M0 24v-56',
    body: 'M-7-28v-8C-26-54-2-62 3-82 10-64 24-52 7-36v8Z',
    details: 'M-5-34H5M-4-44q-4-8 3-16',
    frame: [0, -29, 98],
  },
  flute: {
    cord: 'M4-52q14 6 12 26',
    body: 'M-5 20v-80l2-10h6l2 10v80Z',
    details: 'M-3-56h6M0-44h.1M0-35h.1M0-26h.1M0-17h.1',
    frame: [2, -25, 84],
  },
  fan: {
    handle: 'M0 8v-14',
    body: 'M0-2-32-32Q0-70 32-32Z',
    details: 'M0-10v-34M-3-11-16-39M3-11l13-28',
    frame: [0, -24, 78],
  },
  conch: {
    body: 'M0 8C-6-8-24-16-21-32l6-4 1-10 7-3L0-62l7 13 7 3 1 10 8 3C28-16 8-8 0 8Z',
    details: 'M-14-35q14 4 27-1M-7-46H7M2-6q-2-16 14-22',
    frame: [0, -27, 76],
  },
  staff: {
    handle: 'M0 44v-84',
    body: 'M-5-36C-30-60-6-84 14-73c14 10 6 30-9 37Z',
    details: 'M0-46c-18-12-4-26 7-20 6 5 0 13-5 9',
    frame: [0, -22, 108],
  },
  mirror: {
    handle: 'M0 12v-30',
    body: 'M-5-16a22 22 0 0 1-2-42l7-9 7 9a22 22 0 0 1-2 42Z',
    details: 'M0-51a14 14 0 1 0 .1 0M-6-36l7-8M-1-31l7-8',
    frame: [0, -28, 82],
  },
};

export function GearWeapon({ piece }: { piece: PieceIn<HeroWeapon> }): ReactElement {
  const { cord, handle, body, details } = WEAPON_DRAWINGS[piece.shape];
  const { tones, trim } = PAINTS[piece.palette];
  return (
    <>
      {cord && (
        <g strokeWidth="1.5">
          <path d={cord} fill="none" strokeWidth="3.5" />
          <path d={cord} fill="none" stroke={PAPER} />
        </g>
      )}
      {handle && <Tube d={handle} colour={WOOD} width={4.5} />}
      <Solid d={body} tones={tones} depth={4} />
      <path d={details} fill="none" stroke={trim} />
    </>
  );
}
