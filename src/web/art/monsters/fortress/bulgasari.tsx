import type { ReactElement } from 'react';
import { INDIGO, GOLD, WOOD } from '../../palette.ts';
import { LINE } from '../../mascot/look.ts';
import { place } from '../../parts/place.ts';
import { oval, burst } from '../../parts/shapes.ts';
import { Line, Solid, type Tones, Tube } from '../../parts/solid.tsx';
import { Mirrored, Paw, Standing, Swing } from '../body.tsx';
import { Eyes, Mouth } from '../face.tsx';
import { IRON, type Phased } from '../look.ts';
import { Aura } from '../magic.tsx';

/** Cold iron, then heated, then red-hot. */
const HIDES: readonly Tones[] = [IRON, ['#96738f', '#694c70'], ['#d9664f', '#9c3c45']];
const STEEL: Tones = ['#eef3fb', '#a9b6d0'];
const FACE: Tones = ['#bcc5dc', '#8f99b8'];
const SPIKES = [
  [86, 54, -20],
  [108, 44, 0],
  [132, 46, 20],
  [154, 58, 40],
  [168, 80, 48],
  [175, 108, 58],
] as const;
/** The iron eater, with a bear's bulk, an elephant's trunk, a tiger's paws and needles for fur. It heats up like a forge. */
export function Bulgasari({ pose, phase }: Phased): ReactElement {
  const hide = HIDES[phase] ?? IRON;
  return (
    <>
      <Aura phase={phase} colour="#ff9a3c" />
      <Standing>
        {SPIKES.map(([x, y, turn]) => (
          <path key={x} transform={place({ x, y, turn })} d="M-11 8L0-32 11 8Z" fill={STEEL[0]} />
        ))}
        <Tube d="M180 144q16 4 14 22" colour={hide[1]} width={5} />
        <Solid d="M50 100C56 20 186 14 186 122q0 30-8 56h-38l-4-16h-22l-2 16H52Z" tones={hide} depth={13}>
          <Line d="M122 44q22 50 6 116m24-104q20 40 12 90" colour={LINE} width={2.5} />
          <path
            d="M130 52q20 46 6 104m24-90q16 36 11 76"
            fill="none"
            stroke={phase > 0 ? GOLD : STEEL[0]}
            strokeWidth="5"
            strokeDasharray="0 14"
          />
        </Solid>
        <Paw x={158} y={187} scale={1.45} fill={GOLD} />
        <Paw x={100} y={187} scale={1.4} fill={GOLD} />
        <Paw x={56} y={187} scale={1.4} fill={GOLD} />
        <Line d="M94 168v6m10-6v6m-54-6v6m10-6v6m92-6v6m10-6v6" />
        <Mirrored x={70}>
          <path d="M38 76Q16 70 18 48q22 2 32 18Z" fill={hide[1]} />
        </Mirrored>
        <path d={burst(70, 102, 56, 54, 16)} fill={INDIGO} />
        <Solid d={oval(68, 102, 42, 41)} tones={FACE}>
          <Line d="M52 70h0m16-3h0m16 3h0" colour={STEEL[0]} width={5} />
        </Solid>
        <Eyes pose={pose} x={66} y={91} spread={20} radius={10.5} iris="#ffb347" pupil="pin" brows={INDIGO} />
        <Mouth pose={pose} x={74} y={122} scale={1.15} teeth="grin" />
        <path d="M94 130q22-4 16-28-4 14-18 16Z" fill={STEEL[0]} />
        <Swing pose={pose} x={60} y={104} by={40}>
          <g transform={place({ x: 16, y: 112, turn: -10 })}>
            <path d="M-6 0v-40l5 5 3-9 4 6V0Z" fill={STEEL[0]} />
            <Tube d="M0 0v30" colour={WOOD} width={5} />
            <Tube d="M-10 0h20" colour={GOLD} width={3} />
          </g>
          <Tube d="M60 106C50 112 50 142 28 140q-16-4-8-16" colour={FACE[0]} width={14} />
          <Line d="M48 116l9 5m-14 7 8 6m-17 1 1 9" width={2} />
        </Swing>
      </Standing>
    </>
  );
}
