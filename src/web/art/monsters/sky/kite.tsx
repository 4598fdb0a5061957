import type { ReactElement } from 'react';
import { INK, INDIGO, PAPER, VERMILION, TEAL, GOLD, WHITE, COBALT } from '../../palette.ts';
import { Moving } from '../../parts/moving.tsx';
import { place } from '../../parts/place.ts';
import { oval } from '../../parts/shapes.ts';
import { Line, Solid, Tube } from '../../parts/solid.tsx';
import { Floating } from '../body.tsx';
import { Eyes } from '../face.tsx';
import { type Posed, TIMBER } from '../look.ts';

const SHEET = 'M-48-66q48 8 96 0-6 66 0 132-48-8-96 0 6-66 0-132Z';
/** A shield kite with a cut string. The round vent in its middle is its mouth. */
export function Kite({ pose }: Posed): ReactElement {
  return (
    <Floating>
      <Moving motion="sway" seconds={0.9} pivot={[100, 90]}>
        <g transform={place({ x: 102, y: 88, turn: pose === 'attack' ? -20 : -8 })}>
          <Tube d="M-44 64q-12 14 0 22m88-22q22 2 18 16t20 14" colour={VERMILION} width={5} />
          <Tube d="M46-64q22-4 22 12t20 10" colour={COBALT} width={5} />
          <Solid d={SHEET} tones={[PAPER, '#ecd9b4']}>
            <path d="M-50 70V30L-10 70Z" fill={COBALT} />
            <path d="M50 70V30L10 70Z" fill={VERMILION} />
            <Line d="M-50 20l52 52L50 20" colour={GOLD} width={6} />
            <Line d="M-48-66l96 132m0-132-96 132M0-66V66M-48 8h96" colour={TIMBER[0]} width={2} />
            <path d={oval(0, -48, 11)} fill={TEAL} />
          </Solid>
          <Tube d="M-52-66q52 8 104 0" colour={TIMBER[0]} width={3} />
          <Eyes pose={pose} x={-2} y={-22} spread={22} radius={11} brows={INK} />
          <g transform={place({ y: 14, scale: { idle: 1, attack: 1.25, hurt: 0.7, defeated: 0.8 }[pose] })}>
            <circle r="20" fill={INDIGO} />
            <path
              d="M-15-13l6 12 4-18 5 12 5-12 4 18 6-12Q0-26-15-13ZM-12 16l5-10 4 13h6l4-13 5 10Q0 24-12 16Z"
              fill={WHITE}
              strokeWidth="1.8"
            />
          </g>
          <Line d="M-48-64L-74 10l28 54M-74 10c-24 14 4 30-14 48" colour={WHITE} width={2} />
        </g>
      </Moving>
    </Floating>
  );
}
