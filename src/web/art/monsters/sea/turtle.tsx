import type { ReactElement } from 'react';
import { INDIGO, PAPER, VERMILION, WHITE, MINT, WOOD } from '../../palette.ts';
import { place } from '../../parts/place.ts';
import { oval } from '../../parts/shapes.ts';
import { Line, Solid, type Tones, Tube } from '../../parts/solid.tsx';
import { Paw, Standing, Swing } from '../body.tsx';
import { Eyes, Mouth } from '../face.tsx';
import { type Posed, STRAW } from '../look.ts';

const SKIN: Tones = ['#a8d98a', '#72b070'];
const SHELL: Tones = ['#3fa08c', '#27756f'];
/** The Dragon King's envoy, in an official's winged hat, with the royal order strapped to its shell. */
export function Turtle({ pose }: Posed): ReactElement {
  return (
    <Standing>
      <path d="M176 152l20 12-24 4Z" fill={SKIN[1]} />
      <Tube d="M150 156l4 18M84 156l-4 18" colour={SKIN[0]} width={22} />
      <Paw x={154} y={186} fill={SKIN[0]} />
      <Paw x={78} y={186} fill={SKIN[0]} />
      <Tube d="M80 144q-26-4-26-36" colour={SKIN[1]} width={26} />
      <Solid d="M66 150c0-92 116-92 116 0Z" tones={SHELL} depth={10}>
        <Line d="M110 104h28l12 20-12 20h-28l-12-20Zm0 0-10-18m38 18 10-18m2 38h28m-80 0H70" colour={MINT} />
      </Solid>
      <Tube d="M66 152q58 14 116 0" colour={STRAW[0]} width={10} />
      <g transform={place({ x: 136, y: 74, turn: 14 })}>
        <Tube d="M-38 0h76" colour={WOOD} width={5} />
        <Solid d="M-30-10h60v20h-60Z" tones={[PAPER, STRAW[0]]} depth={5} />
        <Tube d="M0-10v20l-6 12m6-12 8 10" colour={VERMILION} width={3} />
      </g>
      <Swing pose={pose} x={64} y={140} by={-18}>
        <path d={oval(18, 62, 15, 6) + oval(90, 62, 15, 6)} fill={INDIGO} />
        <Solid d="M22 92c0-36 62-36 62 2 0 20-16 30-36 30-18 0-32-6-34-18q0-8 8-14Z" tones={SKIN} />
        <Solid
          d="M28 74q0-18 14-20c0-22 32-22 32 4q6 6 6 18-26-8-52-2Z"
          tones={['#4d5278', INDIGO]}
          depth={4}
        />
        <Eyes pose={pose} x={48} y={90} spread={15} radius={10} lid={SKIN[1]} />
        <Mouth pose={pose} x={44} y={109} scale={0.75} teeth="none" />
        <Line d="M24 108q-10 8-8 22m48-22q8 8 6 22" colour={WHITE} />
      </Swing>
    </Standing>
  );
}
