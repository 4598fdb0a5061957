import type { ReactElement } from 'react';
import { INK, INDIGO } from '../../palette.ts';
import { LINE } from '../../mascot/look.ts';
import { Moving } from '../../parts/moving.tsx';
import { oval } from '../../parts/shapes.ts';
import { Line, Solid, Tube } from '../../parts/solid.tsx';
import { Mirrored, Swing } from '../body.tsx';
import { Eyes, Mouth } from '../face.tsx';
import { type Posed, STRAW, TIMBER, RED } from '../look.ts';

/** 장군, "general", the last word of the title that is carved on such posts. */
const TITLE =
  'M86 128h14m-7 0-7 10m7-8 7 8m6-12v14m0-7h5M99 141a6 4 0 1 0 .1 0M88 155h19v6M84 163h28m-14 0v6m-9-2v8h19';
/** The tall carved post of the village gate, with a duck pole and a cairn at its foot. */
export function Jangseung({ pose }: Posed): ReactElement {
  return (
    <>
      <Tube d="M164 180V84" colour={TIMBER[1]} width={3} />
      <path d="M144 66l8-4c4-8 12-2 10 8l22-2c-4 20-30 20-30 2Z" fill={TIMBER[0]} />
      <Moving motion="sway" seconds={1.6} pivot={[100, 186]}>
        <Solid
          d="M64 40h68c6 26 4 54-6 76l2 70H70l2-68c-12-22-14-52-8-78Z"
          tones={['#e0a566', '#b57840']}
          depth={9}
        >
          <path d="M60 40h80v58q-40 30-80 0" fill={RED[0]} opacity=".75" />
          <Line d={TITLE} colour={LINE} width={3.5} />
        </Solid>
        <Mirrored x={98}>
          <Swing pose={pose} x={70} y={30} by={25}>
            <path d="M72 26C40 10 30 36 44 38l28-4Z" fill={INDIGO} />
          </Swing>
        </Mirrored>
        <Solid d="M62 42l4-18h8l2-18q22-8 44 0l2 18h8l4 18Z" tones={['#4d5278', '#363a5c']} depth={4} />
        <Eyes pose={pose} x={95} y={62} spread={19} radius={14} pupil="pin" brows={INK} />
        <path d="M84 108l10 16 12-16Z" fill={INK} />
        <Mouth pose={pose} x={95} y={96} scale={1.35} teeth="grin" />
        <Solid d="M91 62h8l3 12c12 4 6 16-2 13q-6 4-12 0c-10 2-12-10 0-13Z" tones={STRAW} depth={3} />
      </Moving>
      <path d={oval(54, 180, 19, 9) + oval(146, 180, 24, 9)} fill="#a9adc2" />
      <path d={oval(52, 167, 13, 7) + oval(118, 185, 13, 6)} fill="#c9ccda" />
      <path d={oval(53, 157, 7, 5)} fill="#a9adc2" />
    </>
  );
}
