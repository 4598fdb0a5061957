import type { ReactElement } from 'react';
import type { CharmShape } from '../../../content/gear/entry.ts';
import { WHITE } from '../palette.ts';
import { place, type Placement } from '../parts/place.ts';
import { Solid } from '../parts/solid.tsx';
import { PAINTS, type PieceIn } from './look.ts';

/** Each is about 30 units tall, around the origin: its body, and the lines drawn on it in its trim. */
const CHARMS: Record<CharmShape, [body: string, details: string]> = {
  paper: ['M-9-15H9v30H-9Z', 'M-4-9h8M0-9v18M-4-3h8v6h-8ZM-4 10h8'],
  bell: ['M-3-10v-5h6v5A12 12 0 1 1-3-10Z', 'M-9 0H9M0 5v6'],
  acorn: ['M-2-11v-4h4v4q11 1 11 9h-3Q11 10 0 15-11 10-10-2h-3q0-8 11-9Z', 'M-9-3H9M-4-7h8'],
  pouch: ['M-5-7l-5-8 10 2 10-2-5 8C20 2 15 14 0 14S-20 2-5-7Z', 'M-5-7H5M0 0l4 4-4 4-4-4Z'],
  root: ['M-5-9C-13 0-4 3-11 16L0 7l9 9C5 3 13 0 5-9Z', 'M0-9v-6m0 4-8-4m8 4 8-4'],
  tassel: ['M0-17l10 9L3-1l7 19h-20l7-19-7-7Z', 'M0-8h.1M-3 1h6M-3 6l-1 8M3 6l1 8'],
  orb: ['M0-12a12 12 0 1 0 .1 0Z', 'M-1 1q4-4 6 0t-4 6q-6 0-7-4'],
  shell: ['M-6 13l1-4C-22 2-14-13 0-13S22 2 5 9l1 4Z', 'M0 7V-8M-3 6-8-4M3 6 8-4'],
  key: ['M-3 0A8 8 0 1 1 3 0v6h7v4H6v2h4v5H-3Z', 'M0-9v2'],
  medal: ['M-5-11v-5H5v5a13 13 0 1 1-10 0Z', 'M-6 7V1H3l1-5 4 2M3 1v6M-6 1l-2-2'],
  feather: ['M-6 17C-16 0-4-14 11-17 14-4 10 8-3 11Z', 'M-4 11 6-9M0 3l5-1M1 0l-4-4'],
  star: ['M0-15l5 10 11 1-8 8 2 11L0 9l-10 6 2-11-8-8 11-1Z', 'M-3 0v2M3 0v2'],
};

export function Charm({ piece, ...at }: Placement & { piece: PieceIn<'charm'> }): ReactElement {
  const [body, details] = CHARMS[piece.shape];
  const { tones, trim } = PAINTS[piece.palette];
  return (
    <g transform={place(at)} strokeWidth="2.4">
      {/* A pale edge sets it off from any clothes. */}
      <path d={body} stroke={WHITE} strokeWidth="6" />
      <Solid d={body} tones={tones} depth={3} />
      <path d={details} fill="none" stroke={trim} strokeWidth="2" />
    </g>
  );
}
