import type { ReactElement } from 'react';
import { WHITE } from '../palette.ts';
import { Hanok, Pagoda } from '../parts/hanok.tsx';
import { place, type Placement } from '../parts/place.ts';
import { oval, puff, burst } from '../parts/shapes.ts';
import { Line } from '../parts/solid.tsx';
import { Backdrop, Clearing } from './backdrop.tsx';

const PALACE = {
  tile: '#5cc0c0',
  ridge: '#2f86a0',
  eave: '#c98aa0',
  dots: '#d8fff4',
  timber: '#8a7fae',
  window: '#b4e6dc',
  stone: '#62b0c4',
};
const FISH = [
  [330, 90],
  [352, 78],
  [360, 102],
  [384, 90],
  [640, 130],
  [662, 118],
  [670, 140],
  [160, 170],
  [830, 180],
] as const;

function Coral({ colour, ...at }: Placement & { colour: string }): ReactElement {
  return (
    <g transform={place(at)}>
      <Line
        d="M0 0v-64m0 44q-24-2-24-30m4 16q-16 0-18-12M0-30q24-2 24-32m-4 18q16 0 18-14M0-48l-10-12"
        colour={colour}
        width={8}
      />
    </g>
  );
}

function Reef({ coral }: { coral: string }): ReactElement {
  return (
    <>
      <Line d="M14 280q-18-40 0-80t0-80 4-70" colour="#1f7f7c" width={15} />
      <Line d="M40 280q16-34 0-64t2-70" colour="#35a088" width={11} />
      <Coral x={52} y={268} scale={0.85} colour={coral} />
      <path d={puff(14, 280, 68, 24, 9) + puff(0, 380, 66, 38, 9)} fill="#3f6496" />
      <Coral x={18} y={356} scale={0.6} colour="#ffc27a" />
      <path
        d={oval(66, 150, 6) + oval(76, 122, 4) + oval(68, 96, 3)}
        fill="none"
        stroke="#c8f6ff"
        strokeWidth="1.5"
        opacity=".7"
      />
    </>
  );
}

/** The sea bed, before the Dragon King's palace. */
export function Sea(): ReactElement {
  return (
    <Backdrop
      sky="#58c4dc, #3596c9 30%, #2f78b4 64%"
      left={<Reef coral="#f58a96" />}
      right={<Reef coral="#c892ea" />}
    >
      <path
        d="M300 0h50L250 250H150ZM430 0h40l-20 250h-80ZM560 0h50l70 250h-100ZM720 0h30l120 250h-70Z"
        fill={WHITE}
        opacity=".08"
      />
      <Line
        d="M180 14q20 10 40 0t40 0m90 10q20 10 40 0t40 0 40 0m90-12q20 10 40 0t40 0m70 14q20 10 40 0t40 0"
        colour="#9be4ee"
        width={3}
      />
      <path d="M0 200q70-60 150-10t150 0 190 10 200-14 150 0 140-10v90H0" fill="#3a86b8" />
      <Hanok x={386} y={236} bays={4} scale={0.72} colours={PALACE} />
      <Hanok x={594} y={236} bays={4} scale={0.72} colours={PALACE} />
      <Pagoda x={490} y={234} scale={0.88} colours={PALACE} />
      {FISH.map(([x, y]) => (
        <path
          key={x}
          transform={place({ x, y, flip: x > 490 })}
          d="M10 0Q0-9-8-1l-6-4V5l6-4Q0 9 10 0"
          fill="#a4e0e6"
        />
      ))}
      <path d="M0 246q120-12 250 0t240-2 250 2 240-4V380H0" fill="#6fb2b8" />
      <Clearing tones={['#cfcba4', '#9fbfae']} />
      <Coral x={290} y={258} scale={0.5} colour="#d98fb0" />
      <Coral x={700} y={258} scale={0.56} colour="#e6ae8c" flip />
      <path d={burst(440, 262, 10, 6, 5) + burst(560, 364, 12, 8, 5)} fill="#ee8a70" />
    </Backdrop>
  );
}
