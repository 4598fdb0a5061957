import type { ReactElement } from 'react';
import { Hanok, HOUSE_COLOURS } from '../parts/hanok.tsx';
import { Cloud, Sparkle } from '../parts/nature.tsx';
import { place, type Placement } from '../parts/place.ts';
import { oval, puff } from '../parts/shapes.ts';
import { Line } from '../parts/solid.tsx';
import { Backdrop, Clearing } from './backdrop.tsx';

const PAVILION = { ...HOUSE_COLOURS, tile: '#6cc4c0', ridge: '#3f7f9c', timber: '#c4708c', stone: '#e6dcf6' };
const RAINBOW = ['#ff9aa8', '#ffd98a', '#9be6c0', '#8ac4ff'];
const STARS = Array.from(
  { length: 36 },
  (_, star) => `M${(star * 283) % 980} ${(star * star * 29) % 130}h0`,
).join('');
/** 북두칠성, the Big Dipper, whose seven stars watch over a person's life. */
const DIPPER = [
  [540, 34],
  [566, 26],
  [586, 36],
  [608, 46],
  [614, 68],
  [648, 68],
  [654, 42],
] as const;

function Island(at: Placement): ReactElement {
  return (
    <g transform={place(at)}>
      <path d="M-70 0H70L52 26 34 30 8 70-14 38-40 32Z" fill="#7f78bd" />
      <path d="M-70 0h50L8 70-14 38-40 32Z" fill="#968ed0" />
      <path d={oval(0, 0, 72, 8)} fill="#8fd0bc" />
      <Hanok y={-12} bays={2} colours={PAVILION} />
    </g>
  );
}

function Billows({ y }: { y: number }): ReactElement {
  return (
    <>
      <Cloud x={14} y={y} scale={0.7} fill="#d4c4f0" curl="#a08ed6" />
      <Cloud x={0} y={286} scale={0.9} fill="#ecd8f2" curl="#b89cd9" />
      <Cloud x={16} y={392} fill="#f7e8f6" curl="#c4a8de" />
    </>
  );
}

/** A floor of cloud under the stars, among floating pavilions. */
export function Sky(): ReactElement {
  return (
    <Backdrop sky="#3f48a0, #7a78d0 32%, #e6a8cf 62%" left={<Billows y={110} />} right={<Billows y={160} />}>
      <Line d={STARS} colour="#dcdcff" width={2.5} />
      <polyline points={DIPPER.join(' ')} fill="none" stroke="#a4a8ea" />
      {DIPPER.map(([x, y]) => (
        <Sparkle key={x} x={x} y={y} scale={0.55} fill="#ffeeb0" />
      ))}
      <path d="M372 30a26 26 0 1 0 22 40 24 24 0 0 1-22-40" fill="#ffeeb0" />
      <g opacity=".4">
        {RAINBOW.map((stroke, band) => (
          <circle
            key={stroke}
            cx="490"
            cy="330"
            r={220 - band * 9}
            fill="none"
            stroke={stroke}
            strokeWidth="9"
          />
        ))}
      </g>
      <Island x={490} y={176} scale={0.72} />
      <Island x={250} y={140} scale={0.42} />
      <Island x={740} y={156} scale={0.36} flip />
      {[60, 210, 360, 620, 770, 920].map((x, index) => (
        <Cloud
          key={x}
          x={x}
          y={256}
          scale={0.8 + (index % 2) * 0.2}
          flip={x > 490}
          fill="#c4aee6"
          curl="#a48ed6"
        />
      ))}
      <path d="M0 260h980v120H0Z" fill="#e0cdf0" />
      <path d={[70, 240, 410, 580, 750, 920].map((x) => puff(x, 264, 100, 20, 14)).join('')} fill="#e0cdf0" />
      <Clearing tones={['#bdb0e3', '#cfbfea']} />
    </Backdrop>
  );
}
