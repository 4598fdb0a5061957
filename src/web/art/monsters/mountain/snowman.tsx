import type { ReactElement } from 'react';
import { INK, VERMILION, GOLD, WOOD } from '../../palette.ts';
import { place } from '../../parts/place.ts';
import { oval } from '../../parts/shapes.ts';
import { Line, Solid, Tube } from '../../parts/solid.tsx';
import { Standing, Swing } from '../body.tsx';
import { Eyes, Mouth } from '../face.tsx';
import { BRASS, type Posed, SNOW, RED } from '../look.ts';

/** Two snowballs, as in Korea, with a bucket for a hat and a snowball at the ready. */
export function Snowman({ pose }: Posed): ReactElement {
  return (
    <Standing>
      <Tube d="M144 124l30-16 4-14m-4 14 14 4" colour={WOOD} width={4} />
      <Solid d={oval(102, 143, 52, 44)} tones={SNOW} depth={12} />
      <Swing pose={pose} x={58} y={128} by={-45}>
        <Tube d="M58 128l-28-10-6-20" colour={WOOD} width={4} />
        <Solid d={oval(22, 84, 14)} tones={SNOW} depth={5} />
        <path d="M12 96q12 6 22-4 4 18-10 18-10 0-12-14Z" fill={VERMILION} />
      </Swing>
      <Solid d={oval(96, 74, 40, 36)} tones={SNOW} depth={9} />
      <Solid d="M112 108l22-4 12 44-22 6Z" tones={RED} depth={3}>
        <Line d="M116 134l28-7m-26 17 28-7" colour={GOLD} width={4} />
      </Solid>
      <Tube d="M64 104q32 18 66-2" colour={VERMILION} width={10} />
      <g transform={place({ x: 106, y: 44, turn: 14 })}>
        <Solid d="M-30 2l7-34h46l7 34q-30 8-60 0Z" tones={BRASS}>
          <Line d="M-28-8q28 7 56 0" colour={WOOD} width={2} />
        </Solid>
      </g>
      <Eyes pose={pose} x={88} y={69} spread={16} radius={9} iris="#bfeaff" brows={INK} />
      <Mouth pose={pose} x={90} y={91} scale={0.65} />
      <path d="M86 75l-34 9 35 2q5-6-1-11Z" fill="#ff9040" strokeWidth="2.5" />
      <Line d="M90 136h0m0 20h0" width={10} />
    </Standing>
  );
}
