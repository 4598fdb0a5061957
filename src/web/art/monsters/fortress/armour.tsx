import type { ReactElement } from 'react';
import { INK, INDIGO, VERMILION, GOLD, COBALT, WOOD } from '../../palette.ts';
import { LINE } from '../../mascot/look.ts';
import { oval } from '../../parts/shapes.ts';
import { Line, Solid, Tube } from '../../parts/solid.tsx';
import { Floating, Mirrored, Standing, Swing } from '../body.tsx';
import { IRON, type Posed, TIMBER, RED } from '../look.ts';

const GHOST = '#8ff5e0';
/** A Joseon guard's studded coat and plumed helmet, with a crescent glaive and nobody inside. */
export function Armour({ pose }: Posed): ReactElement {
  return (
    <Standing>
      <Mirrored x={106}>
        <path d="M76 166h22v20H66q0-8 10-10Z" fill={INDIGO} />
      </Mirrored>
      <Tube d="M138 102q24 14 16 38" colour={RED[1]} width={17} />
      <Solid d="M74 92h64c6 26 10 50 14 76h-38l-8-14-8 14H60c4-26 8-50 14-76Z" tones={RED} depth={9}>
        <path
          d="M82 106h50m-52 12h54M74 146h68m-70 11h72"
          stroke={GOLD}
          strokeWidth="4.5"
          strokeDasharray="0 10"
        />
        <Line d="M106 92v62" colour={LINE} width={2} />
      </Solid>
      <Tube d="M62 168h34m20 0h34" colour={TIMBER[0]} width={5} />
      <Tube d="M70 131q36 7 72 0" colour={COBALT} width={7} />
      <Swing pose={pose} x={72} y={108} by={-30}>
        <Tube d="M34 182V66" colour={WOOD} width={4} />
        <Solid d="M38 68H26C8 50 14 22 40 4q-4 22 0 32l8 2-8 8Z" tones={['#eef3fb', '#a9b6d0']} depth={5} />
        <path d="M34 70l12 18-12-4-10 4Z" fill={VERMILION} />
        <Tube d="M74 102l-24 18" colour={RED[0]} width={17} />
        <path d={oval(35, 122, 10)} fill={IRON[1]} />
      </Swing>
      <Floating>
        <path d="M78 52h52v38H78Z" fill={INK} />
        <Mirrored x={104}>
          <Solid d="M74 52h10q-4 24 10 42l-30 4q0-26 10-46Z" tones={RED} depth={3}>
            <Line d="M76 66h0m-3 11h0m0 12h0m10-2h0" colour={GOLD} width={4} />
          </Solid>
        </Mirrored>
        <Line
          d={
            pose === 'idle' || pose === 'attack'
              ? 'M88 68l9 4m20-4-9 4'
              : 'M88 66l9 9m0-9-9 9m20-9 9 9m0-9-9 9'
          }
          colour={GHOST}
          width={4.5}
        />
        <Tube d="M104 26V6m-6 2v5h12V8" colour={GOLD} width={2} />
        <path d="M104 18q26-14 38 12-14-6-18 2-6-10-20-8Z" fill={VERMILION} />
        <Solid d="M74 54c2-18 18-24 30-32 12 8 28 14 30 32Z" tones={IRON}>
          <Line d="M104 24v30" colour={GOLD} width={4} />
        </Solid>
        <path d="M70 52h66v7q-20-2-33 4-13-6-33-4Z" fill={GOLD} />
      </Floating>
    </Standing>
  );
}
