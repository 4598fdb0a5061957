import type { ReactElement } from 'react';
import { GOLD, LEAF } from '../../palette.ts';
import { oval, puff } from '../../parts/shapes.ts';
import { Line, Solid, Tube } from '../../parts/solid.tsx';
import { Standing, Swing } from '../body.tsx';
import { Eyes, Mouth } from '../face.tsx';
import { IRON, MOSS, type Posed, TIMBER, RED } from '../look.ts';

/** Felled, and still sore about it. The axe is stuck in its head. */
export function Stump({ pose }: Posed): ReactElement {
  return (
    <Standing>
      <Swing pose={pose} x={58} y={120} by={50}>
        <Tube d="M58 122L26 130 12 114m14 16-14 10m14-10V112" colour={TIMBER[1]} width={7} />
      </Swing>
      <Tube d="M140 122l30-10 6-22m-6 22 16 2" colour={TIMBER[1]} width={7} />
      <path d="M176 90q-14-14-2-28 16 12 2 28Z" fill={LEAF} />
      <Solid
        d="M52 70h94c-2 50 0 86 30 112q-20 8-40-6-4 14-20 12l-14-10q-16 14-34 8l-2-10q-20 14-42 6c30-26 30-62 28-112Z"
        tones={['#a06c44', '#744830']}
        depth={12}
      >
        <Line d="M62 90v20m70-18v34m4 16 8 22M58 150l-6 16m64-4 2 14m-36-8-2 10" colour="#5e3a2a" />
        <path d={puff(146, 84, 22, 20, 8) + puff(38, 182, 20, 12, 8)} fill={MOSS[0]} />
      </Solid>
      <path d={oval(99, 69, 47, 16)} fill="#f3d29a" />
      <Line d={oval(99, 69, 32, 10) + oval(99, 69, 15, 4)} colour={TIMBER[0]} width={2} />
      <Tube d="M108 44l54-24" colour={RED[0]} width={6} />
      <Solid d="M104 34l18-8 8 22 10 14q-14 10-34 8l4-18Z" tones={['#dfe6f2', IRON[0]]} depth={4} />
      <Eyes pose={pose} x={90} y={112} spread={20} radius={12} iris={GOLD} pupil="pin" brows={MOSS[0]} />
      <Tube d="M88 126l-14 4" colour={TIMBER[0]} width={8} />
      <Mouth pose={pose} x={92} y={146} teeth="buck" />
      <path d="M140 140q22-14 26 4ZM144 152q16-8 18 4Z" fill="#ff9a52" />
    </Standing>
  );
}
