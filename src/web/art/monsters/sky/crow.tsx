import type { ReactElement } from 'react';
import { GOLD } from '../../palette.ts';
import { Moving } from '../../parts/moving.tsx';
import { place } from '../../parts/place.ts';
import { burst } from '../../parts/shapes.ts';
import { Line, Solid, type Tones, Tube } from '../../parts/solid.tsx';
import { Floating, Swing } from '../body.tsx';
import { Beak, Eyes } from '../face.tsx';
import type { Posed } from '../look.ts';

const PLUME: Tones = ['#454070', '#2b284d'];
const WING = 'M0 0C4-36 34-62 76-68q0 14-14 22l14 0Q72-32 56-28l12 4Q60-10 44-10l8 8Q24 16 0 0Z';
/** The three-legged crow of the Goguryeo tombs, with its curled crest, in front of the sun where it lives. */
export function Crow({ pose }: Posed): ReactElement {
  return (
    <Floating>
      <Moving motion="swell" seconds={1.4} pivot={[100, 90]}>
        <path d={burst(100, 90, 80, 80, 18)} fill={GOLD} stroke="none" />
      </Moving>
      <circle cx="100" cy="90" r="60" fill="#ff7a45" stroke="none" />
      <Swing pose={pose} x={84} y={112} by={-22}>
        <g transform={place({ x: 80, y: 122, flip: true, scale: 0.95, turn: -14 })}>
          <path d={WING} fill={PLUME[1]} />
        </g>
      </Swing>
      <Tube d="M126 132c30 22 58 14 56-6q-4-10-12-2M124 138q24 34 52 26" colour={PLUME[0]} width={6} />
      {[80, 101, 122].map((x) => (
        <Tube key={x} d={`M${x} 140l-2 32-10 8m10-8v11m0-11 8 8`} colour={GOLD} width={3} />
      ))}
      <Tube d="M84 46c4-24 34-30 36-14q-2 10-10 4" colour={PLUME[0]} width={5} />
      <Solid d="M54 68c0-36 54-36 54 0 0 26 28 34 28 58 0 32-72 34-72-6q0-16 4-26Z" tones={PLUME}>
        <Line d="M72 106l7 7 7-7 7 7 7-7M76 122l7 7 7-7 7 7" colour={GOLD} width={2.5} />
      </Solid>
      <Swing pose={pose} x={112} y={112} by={22}>
        <g transform={place({ x: 112, y: 114 })}>
          <Solid d={WING} tones={PLUME}>
            <Line d="M14-8q14-30 44-44M24-4l26-28" colour={GOLD} width={2.5} />
          </Solid>
        </g>
      </Swing>
      <Eyes pose={pose} x={78} y={64} spread={13} radius={9.5} iris={GOLD} lid={PLUME[1]} />
      <Beak pose={pose} x={66} y={83} scale={1.05} fill={GOLD} />
    </Floating>
  );
}
