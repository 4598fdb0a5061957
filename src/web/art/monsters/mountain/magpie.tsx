import type { ReactElement } from 'react';
import { GOLD, WHITE, COBALT } from '../../palette.ts';
import { Moving } from '../../parts/moving.tsx';
import { oval } from '../../parts/shapes.ts';
import { Gloss, Line, Solid, type Tones, Tube } from '../../parts/solid.tsx';
import { Standing, Swing } from '../body.tsx';
import { Beak, Eyes } from '../face.tsx';
import { IRON, type Posed } from '../look.ts';

const PLUME: Tones = ['#444a72', '#2c2f52'];
/** The magpie of folk paintings, who has never once stopped talking. */
export function Magpie({ pose }: Posed): ReactElement {
  return (
    <Standing>
      <Moving motion="sway" seconds={0.5} pivot={[130, 130]}>
        <Solid d="M122 120l54-90q16-2 18 14l-52 96Z" tones={['#2fb5a6', '#2a7d9c']}>
          <Line d="M136 124l48-84" colour={PLUME[1]} width={2} />
        </Solid>
      </Moving>
      <Tube d="M88 158l-4 24-14 3m14-3 8 4m20-28 2 24-14 3m14-3 10 3" colour={IRON[1]} width={3} />
      <Solid d="M40 76c0-42 62-44 64 0 4 20 34 24 44 54-10 44-92 48-102-10q-2-12 0-24Z" tones={PLUME}>
        <path d="M44 124q24 4 40-10l50 34-20 24H50Z" fill={WHITE} />
        <Gloss d="M54 56q6-6 14-6" />
      </Solid>
      <path d="M68 46q-2-14 8-18 0 10 4 12 6-8 14-6l-8 16" fill={PLUME[0]} />
      <Swing pose={pose} x={92} y={108} by={-65}>
        <Solid d="M84 104c26-16 58 12 76 42l-18-2 4 10-18-4v8c-28-6-54-28-44-54Z" tones={['#4683e8', COBALT]}>
          <path d={oval(98, 108, 24, 13)} fill={WHITE} />
          <Line d="M116 128l24 14m-32-6 18 13" colour={PLUME[1]} width={2} />
        </Solid>
      </Swing>
      <Eyes pose={pose} x={66} y={72} spread={14} radius={11} lid={IRON[0]} />
      <Beak pose={pose === 'idle' ? 'attack' : pose} x={54} y={92} fill={GOLD} />
      <Moving motion="glow" seconds={0.4}>
        <Line d="M14 74l-8-6m4 30H0m16 20-8 6" colour={WHITE} />
      </Moving>
    </Standing>
  );
}
