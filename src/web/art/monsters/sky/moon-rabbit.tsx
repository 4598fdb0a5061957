import type { ReactElement } from 'react';
import { VERMILION, BLOSSOM, WHITE, ROSE } from '../../palette.ts';
import { Moving } from '../../parts/moving.tsx';
import { place } from '../../parts/place.ts';
import { oval, puff } from '../../parts/shapes.ts';
import { Line, Solid, Tube } from '../../parts/solid.tsx';
import { Standing, Swing } from '../body.tsx';
import { Eyes, Mouth } from '../face.tsx';
import { type Posed, SNOW, TIMBER } from '../look.ts';

/** It pounds rice cakes on the moon, and anything else that comes within reach. */
export function MoonRabbit({ pose }: Posed): ReactElement {
  return (
    <>
      <circle cx="116" cy="90" r="72" fill="#ffe9a0" stroke="none" opacity=".85" />
      <path d={oval(166, 76, 10) + oval(160, 108, 6) + oval(70, 52, 7)} fill="#f2cf72" stroke="none" />
      <Solid d="M14 146h56q0 18-16 24l10 16H20l10-16q-16-6-16-24Z" tones={TIMBER} />
      <path d="M20 146c0-20 44-20 44 0Z" fill="#ffe0ee" />
      <Standing>
        <path d={puff(156, 162, 11, 11, 7)} fill={WHITE} />
        <Solid d="M92 112h38c20 22 26 50 14 70H86c-10-20-8-50 6-70Z" tones={SNOW} depth={9}>
          <path d="M80 108h70v36q-36 10-74 0" fill={ROSE} />
          <Line d="M120 116l-18 20" colour={WHITE} width={4} />
        </Solid>
        <path d={oval(92, 181, 18, 7) + oval(134, 181, 18, 7)} fill={WHITE} />
        <Solid d="M88 66C70 30 78 4 90 6s18 30 14 58Z" tones={SNOW} depth={4}>
          <Line d="M89 22l6 34" colour={BLOSSOM} width={7} />
        </Solid>
        <Moving motion="sway" seconds={0.9} pivot={[120, 64]}>
          <Solid d="M112 62c0-34 14-54 32-46 14 6 22 22 16 30q-14-2-20-12l-10 34Z" tones={SNOW} depth={4}>
            <Line d="M121 56l9-26" colour={BLOSSOM} width={6} />
          </Solid>
        </Moving>
        <Solid d="M76 82c4-34 62-34 66 0 14 48-82 48-66 0Z" tones={SNOW} />
        <Eyes pose={pose} x={103} y={84} spread={16} radius={10} iris="#ff9aa8" lid={SNOW[1]} />
        <Mouth pose={pose} x={102} y={102} scale={0.65} teeth="buck" />
        <path d="M97 95h9l-4 5Z" fill={ROSE} strokeWidth="2" />
        <Swing pose={pose} x={92} y={130} by={-42}>
          <Tube d="M82 136L40 72" colour={TIMBER[1]} width={5} />
          <g transform={place({ x: 38, y: 68, turn: -33 })}>
            <Solid d="M-26-14q26 4 52 0v28q-26-4-52 0Z" tones={TIMBER}>
              <Line d="M-17-14v28m34-28v28" colour={VERMILION} width={4} />
            </Solid>
          </g>
          <Tube d="M104 134l-22-2" colour={ROSE} width={12} />
          <path d={oval(77, 129, 9)} fill={WHITE} />
        </Swing>
      </Standing>
    </>
  );
}
