import type { ReactElement } from 'react';
import { PAPER, MINT, ROSE } from '../../palette.ts';
import { Moving } from '../../parts/moving.tsx';
import { place } from '../../parts/place.ts';
import { oval, puff } from '../../parts/shapes.ts';
import { Gloss, Solid, type Tones, Tube } from '../../parts/solid.tsx';
import { Floating, Swing } from '../body.tsx';
import { Eyes, Mouth } from '../face.tsx';
import type { Posed } from '../look.ts';
import { Bolt } from '../magic.tsx';

const BELL: Tones = ['#f7c2f2', '#c892ea'];
const STINGER = 'M0 0q-12 16 0 30t-2 34';
/** A drifting bell with a frilled skirt and a sting in every thread. */
export function Jellyfish({ pose }: Posed): ReactElement {
  return (
    <Floating>
      <circle cx="100" cy="84" r="76" fill={BELL[0]} stroke="none" opacity=".18" />
      <Moving motion="sway" seconds={0.8} pivot={[100, 100]}>
        <Swing pose={pose} x={58} y={108} by={70}>
          <Tube d="M58 108q-18 18-10 34t-14 22" colour={MINT} width={4} />
          <Bolt x={26} y={152} scale={0.55} turn={30} />
        </Swing>
        <Tube d="M142 108q18 14 12 30t16 24" colour={MINT} width={4} />
        {[78, 100, 122].map((x) => (
          <g key={x} transform={place({ x, y: x === 100 ? 114 : 106, flip: x > 100 })}>
            <Tube d={STINGER} colour={x === 100 ? ROSE : BELL[1]} width={9} />
          </g>
        ))}
      </Moving>
      <path d={puff(100, 104, 60, 17, 14)} fill={ROSE} />
      <Solid d="M38 94c-4-92 128-92 124 0 0 18-124 18-124 0Z" tones={BELL} depth={10}>
        <path d={oval(124, 44, 9, 6) + oval(144, 66, 6) + oval(102, 35, 6, 4)} fill={PAPER} />
        <Gloss d="M52 62q8-18 26-24" />
      </Solid>
      <Eyes pose={pose} x={90} y={73} spread={21} radius={12} iris="#d8fff4" lid={BELL[1]} />
      <Mouth pose={pose} x={90} y={91} scale={0.55} />
    </Floating>
  );
}
