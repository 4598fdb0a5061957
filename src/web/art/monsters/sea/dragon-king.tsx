import type { ReactElement } from 'react';
import { INDIGO, PAPER, VERMILION, TEAL, GOLD, WHITE, MINT } from '../../palette.ts';
import { oval, puff, burst } from '../../parts/shapes.ts';
import { Line, Solid, type Tones, Tube } from '../../parts/solid.tsx';
import { Mirrored, Standing, Swing } from '../body.tsx';
import { Eyes, Mouth } from '../face.tsx';
import { type Phased, RED } from '../look.ts';
import { Aura, Pearl } from '../magic.tsx';

const SCALES: Tones = ['#58c2ea', '#3589cf'];
const WAVE = 'M40 188C0 188-6 150 4 124c8-22 38-20 36 0-8-8-18-2-16 10 4 20 22 24 36 30Z';
/** The dragon who rules the sea, in a red royal robe and a beaded crown. The waves rise with his temper. */
export function DragonKing({ pose, phase }: Phased): ReactElement {
  return (
    <>
      <Aura phase={phase} colour={MINT} />
      <Mirrored x={100}>
        <g transform={`translate(0 188) scale(1 ${1 + phase * 0.2}) translate(0 -188)`}>
          <Solid d={WAVE} tones={['#7fe0f0', '#3fa9dc']}>
            <Line d="M10 140q0 26 22 38" colour={WHITE} />
          </Solid>
          <path
            d={puff(22, 116, 18, 10, 8) + oval(42, 134, 3) + oval(8, 98, 3)}
            fill={WHITE}
            strokeWidth="2"
          />
        </g>
      </Mirrored>
      <Standing>
        <Solid d="M66 98h68c14 26 20 58 22 86q-56 8-112 0c2-28 8-60 22-86Z" tones={RED} depth={10}>
          <Line d="M40 179q60 8 120 0" colour={GOLD} width={5} />
        </Solid>
        <path d={puff(100, 143, 14, 14, 10)} fill={GOLD} strokeWidth="2" />
        <Line d="M93 136h14m-12 7h10m-13 7h16m-8-14v14" colour={RED[1]} width={2.5} />
        <Tube d="M56 162q44 12 88 0" colour={TEAL} width={6} />
        <Solid d="M130 100c22 6 34 34 26 60q-22 0-30-22Z" tones={RED} />
        <Swing pose={pose} x={68} y={108} by={32}>
          <Solid d="M70 100l-32 14q-6 26 8 36 22-8 28-26Z" tones={RED} />
          <path d={oval(34, 114, 11, 8)} fill={SCALES[0]} />
          <Pearl x={30} y={96} fill={phase > 1 ? '#ff8a6b' : PAPER} />
        </Swing>
        <Mirrored x={100}>
          <Tube d="M74 44Q52 32 50 8m7 21-16-2m11-8 10-9" colour={GOLD} width={5} />
        </Mirrored>
        <path d={burst(100, 76, 54, 52, 14)} fill={WHITE} />
        <Solid d="M66 62c0-36 68-36 68 0 0 24-12 44-42 46-26 2-44-8-42-24q2-12 16-14Z" tones={SCALES} />
        <path d="M80 40V20h40v20q-20-5-40 0Z" fill={GOLD} />
        <path d="M70 14l62-4v8l-62 4Z" fill={INDIGO} />
        <path
          d="M73 26v16m10-17v10m36-12v10m10-11v18"
          stroke={VERMILION}
          strokeWidth="4.5"
          strokeDasharray="0 6"
        />
        <Eyes pose={pose} x={96} y={61} spread={17} radius={10} iris={GOLD} pupil="slit" brows={WHITE} />
        <Mouth pose={pose} x={82} y={92} scale={1.1} />
        <path d="M56 80c-4-14 14-14 18-7 6-7 24-6 20 7q-18 8-38 0Z" fill="#9be0f5" />
        <Line d="M65 77h1m17 0h1" width={5} />
        <Tube d="M54 84C34 84 40 58 22 60m78 26c26 8 26-12 52 4" colour={GOLD} width={2} />
      </Standing>
    </>
  );
}
