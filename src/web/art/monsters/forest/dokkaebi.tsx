import type { ReactElement } from 'react';
import { PAPER, VERMILION, GOLD, WHITE, WOOD } from '../../palette.ts';
import { LINE } from '../../mascot/look.ts';
import { Sparkle } from '../../parts/nature.tsx';
import { place } from '../../parts/place.ts';
import { oval, burst } from '../../parts/shapes.ts';
import { Line, Solid, type Tones, Tube } from '../../parts/solid.tsx';
import { Floating, Mirrored, Standing, Swing } from '../body.tsx';
import { Eyes, Mouth } from '../face.tsx';
import { BLUE_FIRE, type Phased, STRAW, TIMBER, RED } from '../look.ts';
import { Aura, Flame } from '../magic.tsx';

const SKIN: Tones = ['#5fc2a8', '#389688'];
const MIDNIGHT: Tones = ['#9a92ea', '#6f66c4'];
const HAIR = '#7a3f2c';
/** A shaggy wrestler in hemp clothes, straw sandals and a bamboo hat. His wooden club showers gold. */
export function Dokkaebi({ pose, phase }: Phased): ReactElement {
  const skin = phase > 1 ? MIDNIGHT : SKIN;
  return (
    <>
      <Aura phase={phase} colour={BLUE_FIRE[1]} />
      {phase > 0 && (
        <Floating>
          <Flame x={182} y={60} scale={0.8} tones={BLUE_FIRE} />
          <Flame x={14} y={166} scale={0.7} tones={BLUE_FIRE} />
        </Floating>
      )}
      <Standing>
        <Mirrored x={110}>
          <Solid d="M72 138c-18 14-14 30 0 38h24l16-24v-14Z" tones={['#5a74c4', '#3f529c']} />
          <path d="M60 187c0-16 36-18 38 0Z" fill={STRAW[0]} />
          <Line d="M72 177l4 9m8-10 3 10" width={2} />
        </Mirrored>
        <Tube d="M148 100q36 14 10 38" colour={skin[0]} width={18} />
        <Solid d="M70 92q40-18 82 0c8 20 6 40 0 54q-42 14-84 0c-6-14-6-34 2-54Z" tones={[PAPER, '#e3cfa6']}>
          <path d={oval(106, 124, 24, 34)} fill={skin[0]} stroke={LINE} />
          <Line d="M102 134q4 4 8 0" colour={LINE} />
          <path d="M134 118h13v13h-13" fill={TIMBER[0]} />
        </Solid>
        <Tube d="M68 146q42 12 84 0m-32 6 6 16m-6-16-8 16" colour={VERMILION} width={6} />
        <Swing pose={pose} x={70} y={104} by={-38}>
          <Tube d="M70 104q-16 24-34 10" colour={skin[0]} width={18} />
          <Solid
            d="M32 134L24 84q-10-6-6-16-12-8-7-18C-2 14 50 6 48 44q8 8 0 18 6 10-4 20l-1 52Z"
            tones={TIMBER}
          >
            <Line d="M18 38a6 6 0 1 1 10 4M30 58a4 4 0 1 1 6 5m-6 12h0" colour={WOOD} />
          </Solid>
          <path d={oval(36, 113, 13, 12)} fill={skin[0]} />
          <Line d="M25 109h10m-10 8h10" width={2} />
          <g strokeWidth="1.5">
            <Sparkle x={8} y={18} fill={GOLD} />
            <Sparkle x={54} y={16} scale={0.7} fill={GOLD} />
            <path d={`${oval(6, 84, 7)}M4 82h4v4H4Z`} fill={GOLD} />
          </g>
        </Swing>
        <path d={burst(106, 68, 54, 48, 15)} fill={HAIR} />
        <path d={oval(70, 66, 7, 9) + oval(141, 66, 8, 10)} fill={skin[1]} />
        <Solid d={oval(104, 68, 35, 34)} tones={skin} />
        <g transform={place({ x: 112, y: 36, turn: 12 })}>
          <Solid d="M-46 4l24-12c0-30 44-30 44 0L46 4Q0 10-46 4Z" tones={STRAW} depth={4}>
            <Line d="M-24-8h48" colour={VERMILION} width={5} />
          </Solid>
        </g>
        <Eyes
          pose={pose}
          x={100}
          y={62}
          spread={16}
          radius={10.5}
          iris={phase > 0 ? GOLD : WHITE}
          brows={HAIR}
        />
        <Mouth pose={pose} x={101} y={84} scale={1.05} teeth="grin" />
        <path d={oval(98, 74, 9, 6)} fill={RED[0]} />
      </Standing>
    </>
  );
}
