import type { ReactElement } from 'react';
import { PAPER, WHITE, WOOD } from '../../palette.ts';
import { Moving } from '../../parts/moving.tsx';
import { Cloud } from '../../parts/nature.tsx';
import { puff } from '../../parts/shapes.ts';
import { Gloss, Line, Solid, type Tones, Tube } from '../../parts/solid.tsx';
import { Standing, Swing } from '../body.tsx';
import { Eyes, Mouth } from '../face.tsx';
import { IRON, type Posed, SNOW } from '../look.ts';
import { Flame } from '../magic.tsx';

const POT: Tones = ['#5f6684', '#3e4362'];
const FIRE: Tones = ['#ffe36b', '#ff8a3c'];
/** A gamasot, the iron rice pot with a wide flange, boiling over on its own fire. */
export function Cauldron({ pose }: Posed): ReactElement {
  return (
    <>
      <Tube d="M50 184l96-12m-92 0 96 12" colour={WOOD} width={9} />
      <Moving motion="rise" seconds={2}>
        <g stroke="none" opacity=".85">
          <Cloud x={40} y={54} scale={0.32} fill={WHITE} curl={SNOW[1]} flip />
          <Cloud x={160} y={44} scale={0.36} fill={WHITE} curl={SNOW[1]} />
        </g>
      </Moving>
      <Standing>
        <Solid d="M42 84h116l8 24c0 82-132 82-132 0Z" tones={POT} depth={12}>
          <Gloss d="M46 124q2 12 10 20" />
        </Solid>
        <path d="M18 102q82 14 164 0l-2 9q-80 14-160 0Z" fill={IRON[0]} />
        <path d={puff(100, 82, 58, 11, 16)} fill={PAPER} />
        <path d="M132 90v14a6 6 0 0 0 12 0V88" fill={PAPER} />
        <Swing pose={pose} x={160} y={78} by={24}>
          <Moving motion="bob" seconds={0.25}>
            <path d="M94 54l-3-18h18l-3 18Z" fill={IRON[0]} />
            <Solid d="M36 78c20-38 108-38 128 0q-64 8-128 0Z" tones={POT}>
              <Line d="M60 66q40-10 80 0" colour={IRON[0]} width={2} />
            </Solid>
          </Moving>
        </Swing>
        <Eyes pose={pose} x={92} y={130} spread={24} radius={12} iris={FIRE[0]} lid={POT[1]} />
        <Mouth pose={pose} x={92} y={149} scale={0.85} teeth="grin" />
      </Standing>
      <Moving motion="swell" seconds={0.35} pivot={[100, 186]}>
        <Flame x={46} y={184} scale={0.85} tones={FIRE} flip />
        <Flame x={152} y={184} tones={FIRE} />
        <Flame x={122} y={188} scale={0.55} tones={FIRE} />
        <Flame x={72} y={189} scale={0.45} tones={FIRE} />
      </Moving>
    </>
  );
}
