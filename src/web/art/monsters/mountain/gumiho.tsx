import type { ReactElement } from 'react';
import { INDIGO, VERMILION, GOLD, BLOSSOM, WHITE, MINT, ROSE } from '../../palette.ts';
import { LINE } from '../../mascot/look.ts';
import { Moving } from '../../parts/moving.tsx';
import { Flower } from '../../parts/nature.tsx';
import { place } from '../../parts/place.ts';
import { oval } from '../../parts/shapes.ts';
import { Line, Solid, type Tones, Tube } from '../../parts/solid.tsx';
import { Floating, Mirrored, Standing, Swing } from '../body.tsx';
import { Eyes, Mouth } from '../face.tsx';
import { type Phased, RED } from '../look.ts';
import { Aura, Flame, Pearl } from '../magic.tsx';

const FUR: Tones = ['#fffaf2', '#e6d3e0'];
const TAIL = 'M0 0C-10-30-26-62-12-86q8-12 12-24C26-84 18-40 0 0Z';
const TAIL_TURNS = [-88, 88, -66, 66, -44, 44, -22, 22, 0];
const FOX_FIRE: Tones = ['#fff0fb', '#c08bff'];
/** The nine-tailed fox, in a hanbok, with her fox bead. Her tails kindle as she loses patience. */
export function Gumiho({ pose, phase }: Phased): ReactElement {
  const tip = [BLOSSOM, FOX_FIRE[1], VERMILION][phase];
  return (
    <>
      <Aura phase={phase} colour={FOX_FIRE[1]} />
      <Moving motion="sway" seconds={1.5} pivot={[102, 136]}>
        {TAIL_TURNS.map((turn) => (
          <g
            key={turn}
            transform={place({ x: 102, y: 136, turn, scale: 1.2 - Math.abs(turn) / 300 })}
            strokeWidth="2.5"
          >
            <Solid d={TAIL} tones={FUR} depth={5}>
              <path d="M-24-72l12-6 6 10 7-12 8 10 14-8v-40h-47" fill={tip} />
            </Solid>
          </g>
        ))}
      </Moving>
      <Standing>
        <Solid d="M76 126h42c16 16 26 38 28 56q-48 12-96 0c2-18 10-40 26-56Z" tones={RED} depth={9}>
          <Line d="M82 144l-8 32m38-32 8 32" colour={RED[1]} />
          <Line d="M48 175q50 12 100 0" colour={GOLD} width={4} />
        </Solid>
        <Swing pose={pose} x={78} y={116} by={30}>
          <path d="M80 108l-34 18q4 20 36 6Z" fill={MINT} />
          <path d={oval(43, 129, 7)} fill={FUR[0]} />
          <Pearl x={32} y={112} scale={0.85} fill="#8fe3ff" />
        </Swing>
        <Solid d="M78 106h34q22 14 18 36-14 6-22-8H74Z" tones={[MINT, '#4db8a6']} depth={4} />
        <Line d="M102 108l-14 16" colour={WHITE} width={4} />
        <Tube d="M90 126l-10-2m10 2-4 26m4-26 6 20" colour={INDIGO} width={3} />
        <Mirrored x={92}>
          <path d="M60 72Q52 48 58 32q20 10 28 28Z" fill={FUR[0]} />
          <path d="M65 62l-2-19 13 15Z" fill={ROSE} stroke="none" />
        </Mirrored>
        <Solid
          d="M58 74c6-30 62-30 68 0l12 14-12 2 4 8c-16 2-30 16-46 16-10 0-18-12-34-16l4-8-8-2Z"
          tones={FUR}
          depth={5}
        >
          <path d="M89 56q7 9 0 16-7-7 0-16" fill={VERMILION} />
          <Line d="M56 88l10 4m56-4-12 4" colour={VERMILION} />
        </Solid>
        <Eyes
          pose={pose}
          x={88}
          y={81}
          spread={16}
          radius={9.5}
          iris={phase > 1 ? RED[0] : GOLD}
          pupil="slit"
          lid={ROSE}
        />
        <Mouth pose={pose} x={85} y={102} scale={0.5} />
        <path d="M79 94h10l-5 5Z" fill={LINE} />
        <g strokeWidth="1.5">
          <Flower x={118} y={60} fill={VERMILION} />
        </g>
      </Standing>
      {phase > 0 && (
        <Floating>
          <Flame x={22} y={180} scale={0.7} tones={FOX_FIRE} />
          <Flame x={176} y={182} scale={0.7} tones={FOX_FIRE} />
        </Floating>
      )}
    </>
  );
}
