import type { ReactElement } from 'react';
import { INK, INDIGO, PAPER, GOLD } from '../../palette.ts';
import { place } from '../../parts/place.ts';
import { oval, puff } from '../../parts/shapes.ts';
import { Line, Solid, type Tones, Tube } from '../../parts/solid.tsx';
import { Mirrored, Standing, Swing } from '../body.tsx';
import { Eyes } from '../face.tsx';
import { type Posed, SNOW, STRAW, TIMBER } from '../look.ts';

const SKIN: Tones = ['#f07f8e', '#c9566f'];
const ARM = 'M70 140C56 180 20 184 16 164q0-12 12-10M88 146c-2 30-14 40-32 35';
/** A scholar in a horsehair hat, who writes with its own ink. */
export function Octopus({ pose }: Posed): ReactElement {
  return (
    <Standing>
      <Mirrored x={102}>
        <Tube d={ARM} colour={SKIN[0]} width={13} />
        <path d={ARM} fill="none" stroke={PAPER} strokeWidth="4" strokeDasharray="0 11" />
      </Mirrored>
      <Tube d="M136 134q38 10 38-18" colour={SKIN[1]} width={11} />
      <g transform={place({ x: 176, y: 102, turn: 12 })}>
        <path d="M-15-20h30v40h-30Z" fill={STRAW[0]} />
        <path d="M-10-15h8V6h-8ZM9-20v40m0-30h6m-6 10h6m-6 10h6" fill={PAPER} strokeWidth="1.5" />
      </g>
      <Swing pose={pose} x={66} y={134} by={-32}>
        <Tube d="M28 126L22 72" colour={TIMBER[0]} width={5} />
        <Solid d="M16 74C4 60 18 46 16 34c16 12 22 28 12 40Z" tones={SNOW} depth={2}>
          <path d="M0 30h40v30H0" fill={INK} />
        </Solid>
        <Tube d="M66 134C40 142 16 122 30 106" colour={SKIN[1]} width={11} />
      </Swing>
      <Solid d="M66 122C30 30 174 26 138 122c12 42-84 42-72 0Z" tones={SKIN} depth={10}>
        <Line d="M134 82h0m-4 14h0" colour={SKIN[1]} width={7} />
      </Solid>
      <path d={oval(102, 54, 62, 11)} fill={INK} fillOpacity=".85" />
      <Solid d="M80 54l4-34q18-6 36 0l4 34q-22 8-44 0Z" tones={['#4d5278', INDIGO]} depth={5} />
      <path d="M140 62c8 50-6 86-40 88" fill="none" stroke={GOLD} strokeWidth="5" strokeDasharray="0 7" />
      <Eyes pose={pose} x={94} y={98} spread={18} radius={13} pupil="bar" lid={SKIN[1]} />
      <path d={oval(90, 126, 12, 10)} fill={SKIN[0]} />
      <path d={oval(88, 126, pose === 'attack' ? 8 : 4)} fill={INK} />
      {pose === 'attack' && <path d={puff(52, 128, 15, 11, 7) + oval(72, 127, 3)} fill={INK} />}
    </Standing>
  );
}
