import type { ReactElement } from 'react';
import { WHITE } from '../palette.ts';
import { Pagoda, HOUSE_COLOURS } from '../parts/hanok.tsx';
import { Range } from '../parts/mountains.tsx';
import { Cloud, Pine } from '../parts/nature.tsx';
import { place, type Placement } from '../parts/place.ts';
import { oval } from '../parts/shapes.ts';
import { Line } from '../parts/solid.tsx';
import { Backdrop, Clearing } from './backdrop.tsx';

const PINE = { bark: '#7a4f4c', needles: '#2f7470', light: '#e6eefa' };
const FAR_PINE = { bark: '#7484ac', needles: '#6a93ac', light: '#c9d8ee' };
const TEMPLE = { ...HOUSE_COLOURS, tile: '#dbe5f6', ridge: '#66739f', timber: '#96606a' };
const FLAKES = Array.from(
  { length: 44 },
  (_, flake) => `M${(flake * 227) % 980} ${(flake * flake * 37) % 250}h0`,
).join('');

/** A cairn, to which each traveller adds a stone and a wish. */
function Cairn(at: Placement): ReactElement {
  return (
    <g transform={place(at)}>
      <path d={oval(0, -6, 22, 8) + oval(-1, -28, 11, 6)} fill="#77799e" />
      <path d={oval(1, -18, 16, 7) + oval(0, -37, 6, 4)} fill="#9497b8" />
    </g>
  );
}

function Crag({ scale }: { scale: number }): ReactElement {
  return (
    <>
      <Pine x={26} y={226} scale={scale} {...PINE} />
      <path d="M0 206q40-8 56 14l8 30q22 6 26 34H0Z" fill="#6d7099" />
      <path d="M0 202q44-8 58 20-16 6-24-2-14 12-34 4Z" fill={PINE.light} />
      <path d="M0 336q46-12 70 44H0Z" fill="#5c5f8a" />
    </>
  );
}

/** A snowy pass under granite peaks, with a temple on the ridge. */
export function Mountain(): ReactElement {
  return (
    <Backdrop
      sky="#5b7fcf, #9fb4e6 30%, #f5d2d6 54%"
      left={<Crag scale={1.15} />}
      right={<Crag scale={0.9} />}
    >
      <circle cx="580" cy="66" r="26" fill="#ffe9d6" />
      <g transform="translate(0 -84) scale(.6125)">
        <Range distance="far" colour="#7481c4" mist="#cdd0ee" light={0.5} />
        <Range distance="middle" colour="#5f74ad" mist="#b4c2e6" light={0.3} />
      </g>
      <Cloud x={330} y={130} scale={0.5} fill="#dfe2f6" curl="#a4aede" />
      <Cloud x={680} y={112} scale={0.4} fill="#dfe2f6" curl="#a4aede" flip />
      <path d="M380 256q40-40 84-44h64q44 8 80 44Z" fill="#9fb0d9" />
      <Pagoda x={496} y={208} scale={0.46} colours={TEMPLE} />
      {[120, 250, 310, 420, 580, 700, 760, 880].map((x, index) => (
        <Pine key={x} x={x} y={254} scale={0.32 + (index % 3) * 0.07} flip={index % 2 === 0} {...FAR_PINE} />
      ))}
      <path d="M0 246q130-14 260 2t240 0 250 0 230-6V380H0" fill="#d3def3" />
      <Clearing tones={['#b3bbd6', '#9ea8cb']} />
      <Cairn x={388} y={266} scale={0.7} />
      <Cairn x={624} y={264} scale={0.5} />
      <g opacity=".7">
        <Line d={FLAKES} colour={WHITE} width={3.5} />
      </g>
    </Backdrop>
  );
}
