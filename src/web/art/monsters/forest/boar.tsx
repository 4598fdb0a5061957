import type { ReactElement } from 'react';
import { PAPER, GOLD, WHITE } from '../../palette.ts';
import { Moving } from '../../parts/moving.tsx';
import { oval, puff } from '../../parts/shapes.ts';
import { Line, Solid, type Tones, Tube } from '../../parts/solid.tsx';
import { Standing, Swing } from '../body.tsx';
import { Eyes, Mouth } from '../face.tsx';
import type { Posed } from '../look.ts';

const HIDE: Tones = ['#96674a', '#6e4636'];
const BRISTLE = '#54363a';
/** All shoulders and tusks, and snorting. */
export function Boar({ pose }: Posed): ReactElement {
  return (
    <Standing>
      <Tube d="M180 122q16-4 10-16t-4 4" colour={HIDE[0]} width={3} />
      <Tube d="M74 160l-6 20m78-20 0 20" colour={HIDE[1]} width={14} />
      <path d="M56 84l2-32 14 12 8-26 14 18 16-20 6 22 20-12 2 22 22-4-4 20 18 4-12 22Z" fill={BRISTLE} />
      <Solid
        d="M50 100c20-46 110-40 130 14 8 24 0 40-4 48l2 24h-20l-6-20q-18 6-36 2l-2 18H94l-4-22c-40-4-50-34-40-64Z"
        tones={HIDE}
        depth={10}
      >
        <Line d="M128 96l10 8m4 10 10 8m-22 4 9 8m16-32 8 8" colour={BRISTLE} />
        <path d="M80 177h110v12H80" fill={BRISTLE} />
      </Solid>
      <Swing pose={pose} x={90} y={130} by={14}>
        <path d="M42 96Q26 82 30 64q20 4 28 22Z" fill={HIDE[1]} />
        <Solid
          d="M32 118c0-48 78-52 82 0l6 10-9 2 3 12-10-1c-14 30-76 28-72-23Z"
          tones={['#b5825a', HIDE[0]]}
        />
        <path d="M86 88q8-22 30-22 2 22-12 34Z" fill={HIDE[0]} />
        <Eyes pose={pose} x={64} y={110} spread={18} radius={10} iris={GOLD} lid={BRISTLE} />
        <Mouth pose={pose} x={56} y={152} scale={0.7} teeth="none" />
        <Solid d={oval(46, 135, 23, 16)} tones={['#f7a9a0', '#db7f82']} depth={4} />
        <Line d="M37 132v6m16-6v6" width={6} />
        <path
          d="M70 154c22 2 30-18 22-36-2 14-10 22-22 24ZM28 150C8 150 4 130 12 114q2 18 14 24Z"
          fill={PAPER}
        />
      </Swing>
      <Moving motion="rise" seconds={1.6}>
        <path d={puff(14, 166, 9, 6, 6)} fill={WHITE} stroke="none" />
      </Moving>
    </Standing>
  );
}
