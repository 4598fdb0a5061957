import type { ReactElement } from 'react';
import { INK, INDIGO, VERMILION, TEAL, GOLD, WOOD } from '../../palette.ts';
import { Moving } from '../../parts/moving.tsx';
import { place } from '../../parts/place.ts';
import { Line, Solid, type Tones } from '../../parts/solid.tsx';
import { Floating, Mirrored, Swing } from '../body.tsx';
import { Eyes } from '../face.tsx';
import { type Posed, SNOW, STRAW, THROAT } from '../look.ts';

const ALDER: Tones = ['#eab272', '#c4854a'];
const SLEEVE = 'M52 116C30 130 8 116 10 92S26 60 10 44c30 2 24 34 24 46s12 12 20 8Z';
/** The laughing nobleman of Hahoe, whose jaw hangs on strings. It dances with a pair of empty sleeves. */
export function Mask({ pose }: Posed): ReactElement {
  const jaw = { idle: 0, attack: 14, hurt: 5, defeated: 18 }[pose];
  return (
    <Floating>
      <Moving motion="sway" seconds={0.7} pivot={[100, 106]}>
        {[0, 180].map((turn) => (
          <g key={turn} transform={`rotate(${turn} 100 112)`}>
            <Swing pose={pose} x={54} y={108} by={-30}>
              <Solid d={SLEEVE} tones={SNOW} depth={4}>
                <Line d="M46 96v30" colour={VERMILION} width={7} />
                <Line d="M39 96v30" colour={GOLD} width={7} />
                <Line d="M32 98l-2 30" colour={TEAL} width={7} />
              </Solid>
            </Swing>
          </g>
        ))}
      </Moving>
      <path d={`M48 74c-4-72 108-72 104 0l-6 44q-46 ${44 + jaw}-92 0Z`} fill={INDIGO} />
      <path d={`M66 108h64v${20 + jaw}q-32 20-64 0Z`} fill={THROAT} />
      <Line d={`M62 112l2 ${16 + jaw}M134 112l-2 ${16 + jaw}`} colour={STRAW[0]} />
      <g transform={place({ y: jaw })}>
        <Solid d="M60 124q38 26 76 0c-4 44-72 44-76 0Z" tones={ALDER} depth={5} />
      </g>
      <Solid
        d="M54 68c0-52 90-52 90 0q8 30-6 48-14-8-22 2-18 8-36 0-8-10-22-2-12-18-4-48Z"
        tones={ALDER}
        depth={8}
      >
        <Line d="M78 42q20-8 40 0M58 94q10 10 22 4m60-4q-10 10-22 4" colour={WOOD} width={2.5} />
      </Solid>
      {pose === 'idle' ? (
        <Mirrored x={98}>
          <path d="M62 84c4-20 24-20 28-4q-14-9-28 4Z" fill={INK} />
        </Mirrored>
      ) : (
        <Eyes pose={pose} x={98} y={78} spread={21} radius={11} iris={GOLD} pupil="pin" />
      )}
      <Mirrored x={98}>
        <Line d="M58 68c8-20 28-18 34-4" width={5} />
      </Mirrored>
      <path d="M92 72l-4 22c-12 4-6 16 2 13q7 6 14 0c10 3 14-9 3-13l-4-22" fill={ALDER[0]} />
    </Floating>
  );
}
