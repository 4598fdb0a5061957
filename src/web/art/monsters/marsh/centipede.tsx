import type { ReactElement } from 'react';
import { GOLD, WHITE } from '../../palette.ts';
import { place } from '../../parts/place.ts';
import { oval } from '../../parts/shapes.ts';
import { Gloss, Line, Solid, type Tones, Tube } from '../../parts/solid.tsx';
import { Mirrored, Standing, Swing } from '../body.tsx';
import { Eyes, Mouth } from '../face.tsx';
import { BRASS, type Phased, VENOM, RED } from '../look.ts';
import { Aura } from '../magic.tsx';
import { Puddle } from '../puddle.tsx';

const SHELL: Tones = ['#59518f', '#3a3468'];
const ANGRY_SHELL: Tones = ['#a8408a', '#742a6a'];

/** From the tail to the neck: x, y, turn and scale. */
const SEGMENTS = [
  [180, 116, -15, 0.6],
  [183, 134, 0, 0.7],
  [176, 153, 40, 0.8],
  [157, 165, 75, 0.85],
  [135, 167, 95, 0.9],
  [113, 160, 125, 0.95],
  [101, 141, 170, 1],
  [105, 119, 200, 1],
  [114, 98, 190, 1],
  [110, 76, 155, 1],
] as const;
/** So old that its eyebrows have turned white. It flushes with venom as the fight goes on. */
export function Centipede({ pose, phase }: Phased): ReactElement {
  return (
    <>
      <Aura phase={phase} colour={VENOM} />
      <Puddle />
      <Standing>
        <g transform="translate(-14 -5)">
          <Tube d="M176 108q-12-12-8-26m14 25q10-12 6-26" colour={RED[0]} width={3} />
          {SEGMENTS.map(([x, y, turn, scale]) => (
            <g key={y} transform={place({ x, y, turn, scale })}>
              <path
                d="M-18-5q-18-4-22 14 8-8 22-4ZM18-5q18-4 22 14-8-8-22-4Z"
                fill={GOLD}
                strokeWidth="2.5"
              />
              <path d={oval(0, 0, 23, 15)} fill={(phase > 1 ? ANGRY_SHELL : SHELL)[0]} />
              <Line d="M-13-6q13-6 26 0" colour={phase > 0 ? VENOM : RED[0]} width={4} />
            </g>
          ))}
        </g>
        <Swing pose={pose} x={108} y={80} by={-14}>
          <Mirrored x={74}>
            <Tube d="M62 30C54 4 30 2 16 18" colour={GOLD} width={3} />
            <Swing pose={pose} x={48} y={72} by={28}>
              <Solid d="M42 64C26 84 42 108 66 104 54 96 52 86 60 76Z" tones={BRASS} depth={4} />
            </Swing>
          </Mirrored>
          <Solid d="M34 54c0-42 82-42 82 0 0 22-20 34-42 34S34 76 34 54Z" tones={RED}>
            <path d="M60 20h28L74 44Z" fill={SHELL[0]} />
            <Gloss d="M44 38l7-6" />
          </Solid>
          <Eyes pose={pose} x={72} y={55} spread={18} radius={11} iris={VENOM} pupil="slit" brows={WHITE} />
          <Mouth pose={pose} x={73} y={73} scale={0.65} />
        </Swing>
      </Standing>
    </>
  );
}
