import type { ReactElement } from 'react';
import { VERMILION, WOOD } from '../../palette.ts';
import { LINE } from '../../mascot/look.ts';
import { Moving } from '../../parts/moving.tsx';
import { puff } from '../../parts/shapes.ts';
import { Line, Solid, Tube } from '../../parts/solid.tsx';
import { Swing } from '../body.tsx';
import { Eyes, Mouth } from '../face.tsx';
import { type Posed, STRAW, TIMBER } from '../look.ts';

/** A worn-out bush-clover broom that wrestles travellers, in a wrestler's red sash. */
export function Broom({ pose }: Posed): ReactElement {
  return (
    <Moving motion="sway" seconds={0.9} pivot={[100, 184]}>
      <path d={puff(160, 178, 18, 8, 7) + puff(34, 180, 13, 6, 6)} fill="#e8dcc8" stroke="none" />
      <Solid d="M96 72l12-62q8-6 18 3l-8 62Z" tones={TIMBER} depth={4}>
        <Line d="M100 28l26 5m-30 12 28 5" colour={LINE} width={2} />
      </Solid>
      <Swing pose={pose} x={70} y={112} by={45}>
        <Tube d="M70 112l-28 10-16-18m0 0-12 2m12-2-2-12m2 12 10-8" colour={TIMBER[1]} width={4} />
      </Swing>
      <Tube d="M134 112l28 14-18 20" colour={TIMBER[1]} width={4} />
      <Solid
        d="M88 66l36 4c18 26 16 70 40 104l-20-6 2 18-18-12-6 14-12-14-12 14-10-14-14 12-2-14-22 10 4-14-18 2C64 140 58 92 88 66Z"
        tones={STRAW}
        depth={9}
      >
        <Line
          d="M74 150l-6 16m24-12-3 16m21-16v16m16-18 4 16M90 78l-6 12m22-12v10m14-8 4 12"
          colour={TIMBER[0]}
          width={2}
        />
      </Solid>
      <Tube d="M88 64l36 5M60 146q40 14 84 0" colour={VERMILION} width={7} />
      <path d="M142 146l26-6-4 12 12 12-18 2Z" fill={VERMILION} />
      <Eyes pose={pose} x={96} y={104} spread={16} radius={12} pupil="pin" brows={WOOD} />
      <Mouth pose={pose} x={96} y={125} scale={0.75} teeth="grin" />
    </Moving>
  );
}
