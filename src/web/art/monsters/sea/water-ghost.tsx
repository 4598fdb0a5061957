import type { ReactElement } from 'react';
import { WHITE } from '../../palette.ts';
import { Moving } from '../../parts/moving.tsx';
import { place } from '../../parts/place.ts';
import { oval } from '../../parts/shapes.ts';
import { Line, Solid, type Tones, Tube } from '../../parts/solid.tsx';
import { Floating, Swing } from '../body.tsx';
import { Eye } from '../eye.tsx';
import { Mouth } from '../face.tsx';
import { IRON, MOSS, type Posed, SNOW } from '../look.ts';

const HAIR = '#273555';
const SKIN = '#c9efe8';
const WATER: Tones = ['#6fd3ee', '#3f9fd6'];
/** Risen from the water in a white burial dress, with weed in its long wet hair. */
export function WaterGhost({ pose }: Posed): ReactElement {
  return (
    <>
      <path d={oval(100, 180, 76, 12)} fill={WATER[1]} />
      <Floating>
        <path
          d="M56 64c0-58 84-58 84 0 0 34 18 50 16 84l-12-14-4 22-14-18H70l-12 12c-8-30-2-54-2-86Z"
          fill={HAIR}
        />
        <Solid d="M76 96h42c12 24 10 56 26 86H58c12-28 6-60 18-86Z" tones={SNOW} depth={10}>
          <Line d="M108 98l-18 24h30m-30 0-4 28m4-28 6 22" colour={IRON[0]} width={2.5} />
        </Solid>
        {[
          [108, 128],
          [76, 108],
        ].map(([x = 0, y = 0]) => (
          <Swing key={x} pose={pose} x={x} y={y} by={22}>
            <g transform={place({ x, y })}>
              <path d="M-36-4c-14-6-22 4-22 22l6-8 2 10 5-10 4 7 5-11Z" fill={SKIN} strokeWidth="2.5" />
              <path d="M4-8l-40 2v20q26 8 40-6" fill={WHITE} />
            </g>
          </Swing>
        ))}
        <path d={oval(94, 66, 30, 33)} fill={SKIN} />
        <Eye pose={pose} x={81} y={66} radius={12} side="left" iris="#eaff9c" pupil="pin" lid="#7fb5c4" />
        <Mouth pose={pose} x={86} y={86} scale={0.55} />
        <path
          d="M92 28c-4 36 12 50 14 84l8-12 8 20c14-40 20-90-30-92-28 0-36 30-32 66 4-26 14-44 32-52"
          fill={HAIR}
        />
        <Tube d="M96 24q26 0 26 20t10 30" colour={MOSS[1]} width={5} />
        <Moving motion="rise" seconds={2}>
          <path d={oval(164, 90, 6) + oval(172, 66, 4) + oval(36, 60, 5)} fill={WATER[0]} strokeWidth="2" />
        </Moving>
      </Floating>
      <Solid
        d="M36 182q-8-16 4-24 2 14 16 12 10-14 20-2 12 8 22-2 12-6 20 4 14 2 22-6 8 10 22-6 10 12 2 24-64 16-128 0Z"
        tones={WATER}
        depth={4}
      />
    </>
  );
}
