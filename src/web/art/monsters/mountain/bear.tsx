import type { ReactElement } from 'react';
import { PAPER, GOLD } from '../../palette.ts';
import { LINE } from '../../mascot/look.ts';
import { oval } from '../../parts/shapes.ts';
import { Solid, type Tones, Tube } from '../../parts/solid.tsx';
import { Mirrored, Paw, Standing, Swing } from '../body.tsx';
import { Eyes, Mouth } from '../face.tsx';
import type { Posed } from '../look.ts';

const FUR: Tones = ['#5d5672', '#3f3a56'];
/** A moon bear, with the white crescent on its chest and a jar of honey under its arm. */
export function Bear({ pose }: Posed): ReactElement {
  return (
    <Standing>
      <Solid d="M58 84c-22 30-22 70-4 96h96c20-26 20-70-8-98Z" tones={FUR} depth={12}>
        <path d="M62 106q34 22 70-2c-8 42-62 44-70 2Z" fill={PAPER} />
      </Solid>
      <Paw x={68} y={186} scale={1.35} fill={FUR[0]} />
      <Paw x={132} y={186} scale={1.35} fill={FUR[0]} />
      <Swing pose={pose} x={58} y={104} by={-50}>
        <Tube d="M58 106q-28 2-32-20" colour={FUR[0]} width={22} />
        <Paw x={24} y={68} turn={170} fill={FUR[0]} />
      </Swing>
      <Solid d="M140 124h36c20 20 8 48-4 50h-28c-12-2-24-30-4-50Z" tones={['#c07444', '#8f4c2e']}>
        <path d="M130 120h56v16q-8 0-8 8c0 8-9 8-9 0q-4-8-10-2c0 16-11 16-11 0l-18-6" fill={GOLD} />
      </Solid>
      <Tube d="M144 100q30 6 24 22" colour={FUR[0]} width={20} />
      <Mirrored x={95}>
        <path d={oval(60, 34, 16)} fill={FUR[0]} />
        <path d={oval(61, 35, 8)} fill="#c99a94" stroke="none" />
      </Mirrored>
      <Solid d={oval(94, 66, 47, 39)} tones={FUR} />
      <path d={oval(86, 82, 23, 18)} fill="#e8c9a0" />
      <Eyes pose={pose} x={88} y={56} spread={21} radius={9} lid={FUR[1]} />
      <Mouth pose={pose} x={86} y={86} scale={0.7} />
      <path d="M75 71q9-5 18 0-2 9-9 9t-9-9Z" fill={LINE} />
    </Standing>
  );
}
