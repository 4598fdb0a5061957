import type { ReactElement } from 'react';
import { PAPER } from '../../palette.ts';
import { place, type Placement } from '../../parts/place.ts';
import { oval } from '../../parts/shapes.ts';
import { Gloss, Line, Solid, type Tones, Tube } from '../../parts/solid.tsx';
import { Mirrored, Standing, Swing } from '../body.tsx';
import { Eyes, Mouth } from '../face.tsx';
import type { Posed } from '../look.ts';

const SHELL: Tones = ['#ff7f52', '#d9503a'];

function Claw(at: Placement): ReactElement {
  return (
    <g transform={place(at)}>
      <Solid d="M0 0c-34-4-34-50-4-64l-2 18 6 4-4 6 6 8 6-6-2-6 8-14C34-34 26-2 0 0Z" tones={SHELL}>
        <path d="M-30-70h60v24h-60" fill={PAPER} />
      </Solid>
    </g>
  );
}
/** A brawler with a plaster and one claw far bigger than the other. */
export function Crab({ pose }: Posed): ReactElement {
  return (
    <>
      <Mirrored x={102}>
        <Tube d="M60 146l-32 4-12 28m48-22-22 10-4 18m38-22-12 10v13" colour={SHELL[1]} width={6} />
      </Mirrored>
      <Standing>
        <Tube d="M148 132q26-2 26-22" colour={SHELL[1]} width={9} />
        <Claw x={174} y={114} scale={0.7} turn={10} flip />
        <Swing pose={pose} x={58} y={134} by={-35}>
          <Tube d="M58 134q-24-4-24-26" colour={SHELL[1]} width={11} />
          <Claw x={34} y={112} scale={1.2} turn={-6} />
        </Swing>
        <Tube d="M84 112l-2-24m34 24 4-24" colour={SHELL[0]} width={6} />
        <Solid
          d="M36 130l18-6 2-10 12 2c18-14 52-14 70 0l12-2 2 10 18 6-16 10c-8 42-94 42-102 0Z"
          tones={SHELL}
          depth={9}
        >
          <path d={oval(100, 174, 44, 18)} fill={PAPER} />
          <Line d="M128 120l14 12m0-12-14 12" colour={PAPER} width={6} />
          <Gloss d="M62 128l10-7" />
        </Solid>
        <Eyes pose={pose} x={101} y={82} spread={19} radius={14} lid={SHELL[1]} />
        <Mouth pose={pose} x={98} y={137} scale={0.9} teeth="grin" />
      </Standing>
    </>
  );
}
