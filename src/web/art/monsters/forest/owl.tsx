import type { ReactElement } from 'react';
import { PAPER, GOLD } from '../../palette.ts';
import { oval, puff } from '../../parts/shapes.ts';
import { Line, Solid, type Tones, Tube } from '../../parts/solid.tsx';
import { Mirrored, Standing, Swing } from '../body.tsx';
import { Eyes } from '../face.tsx';
import { type Posed, TIMBER } from '../look.ts';

const FEATHER: Tones = ['#9a78b8', '#6f5494'];
/** An eagle owl on its hoard: a string of old coins. */
export function Owl({ pose }: Posed): ReactElement {
  return (
    <>
      <Tube d="M34 178l132-4m-22 0 22-18" colour={TIMBER[1]} width={11} />
      <Standing>
        <Mirrored x={98}>
          <Swing pose={pose} x={60} y={98} by={70}>
            <Solid d="M62 88C30 88 16 124 20 154l12-10 4 18 12-14 8 12 14-30Z" tones={FEATHER}>
              <Line d="M34 122l-2 20m16-20v24" colour={FEATHER[1]} />
            </Solid>
          </Swing>
        </Mirrored>
        <Solid
          d="M48 62Q34 44 36 22q18 16 40 20 22-6 44 0 22-4 40-20 2 22-12 40c14 50 6 108-50 108S34 112 48 62Z"
          tones={FEATHER}
          depth={10}
        >
          <path d={oval(94, 142, 34, 36)} fill="#f7e3c0" />
          <Line
            d="M76 126l5 6 5-6m14 0 5 6 5-6m-22 14 5 6 5-6m-28 4 4 6 5-6m32 0 5 6 4-6"
            colour={TIMBER[0]}
          />
        </Solid>
        <path d={puff(72, 80, 24, 24, 12) + puff(118, 80, 25, 25, 12)} fill={PAPER} strokeWidth="2" />
        <Eyes pose={pose} x={95} y={80} spread={23} radius={18} iris="#ffa62e" lid={FEATHER[1]} />
        <path
          d={pose === 'idle' ? 'M86 96q8-10 16 0l-8 18Z' : 'M85 102l9 20 9-20ZM86 94q8-10 16 0l-8 14Z'}
          fill={GOLD}
        />
        <Tube d="M72 168l-3 9m10-9v10m32-10v10m7-10 3 9" colour={GOLD} width={4} />
      </Standing>
      {[150, 162, 174].map((x) => (
        <path key={x} d={`${oval(x, 180, 9)}M${x - 2} 178h4v4h-4Z`} fill={GOLD} strokeWidth="2" />
      ))}
    </>
  );
}
