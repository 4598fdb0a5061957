import type { ReactElement } from 'react';
import { INK, PAPER, VERMILION, TEAL, GOLD, WHITE, COBALT } from '../../palette.ts';
import { Cloud } from '../../parts/nature.tsx';
import { place } from '../../parts/place.ts';
import { oval } from '../../parts/shapes.ts';
import { Line, Solid, Tube } from '../../parts/solid.tsx';
import { Floating, Swing } from '../body.tsx';
import { Eyes, Mouth } from '../face.tsx';
import { IRON, type Posed, TIMBER, RED } from '../look.ts';
import { Bolt } from '../magic.tsx';

const TAEGEUK = [
  [0, VERMILION],
  [120, COBALT],
  [240, GOLD],
] as const;
/** One of the thunder god's drums, which rides a cloud and beats itself. */
export function ThunderDrum({ pose }: Posed): ReactElement {
  return (
    <Floating>
      <Bolt x={176} y={96} scale={0.8} turn={-24} />
      <Bolt x={108} y={44} scale={0.8} turn={190} />
      <Tube d="M146 96q26-6 24-34" colour={RED[1]} width={6} />
      <Tube d="M176 68l-24-38" colour={TIMBER[0]} width={4} />
      <path d={oval(149, 26, 10)} fill={PAPER} />
      <Solid d="M84 50h40c50 6 50 106 0 112H84Z" tones={RED} depth={10}>
        <Line d="M126 52c32 16 32 92 0 108" colour={TEAL} width={9} />
        <Line d="M126 52c32 16 32 92 0 108" colour={GOLD} width={2} />
      </Solid>
      <Swing pose={pose} x={44} y={112} by={-38}>
        <Tube d="M44 112q-26-2-26-28" colour={RED[1]} width={6} />
        <Tube d="M14 92l14-44" colour={TIMBER[0]} width={4} />
        <path d={oval(30, 42, 10)} fill={PAPER} />
      </Swing>
      <path d={oval(84, 106, 51, 57)} fill={TEAL} />
      <path d={oval(84, 106, 46, 52)} fill="none" stroke={GOLD} strokeWidth="4.5" strokeDasharray="0 12" />
      <Solid d={oval(83, 106, 40, 46)} tones={[PAPER, '#ecd3a4']} />
      <g stroke="none">
        {TAEGEUK.map(([turn, fill]) => (
          <path
            key={turn}
            transform={place({ x: 82, y: 78, turn })}
            d="M0 0a7 7 0 0 1 0-13A13 13 0 0 1 11.3 6.5 7 7 0 0 0 0 0"
            fill={fill}
          />
        ))}
      </g>
      <Eyes pose={pose} x={81} y={106} spread={18} radius={10.5} pupil="pin" brows={INK} />
      <Mouth pose={pose} x={81} y={126} scale={0.85} teeth="grin" />
      <Cloud x={94} y={188} scale={0.62} fill={WHITE} curl={IRON[0]} />
    </Floating>
  );
}
