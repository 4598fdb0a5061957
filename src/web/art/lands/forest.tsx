import type { ReactElement } from 'react';
import { PAPER, VERMILION, TEAL, GOLD, COBALT } from '../palette.ts';
import { Flower } from '../parts/nature.tsx';
import { place, type Placement } from '../parts/place.ts';
import { puff } from '../parts/shapes.ts';
import { Line } from '../parts/solid.tsx';
import { Backdrop, Clearing } from './backdrop.tsx';

const TRUNK = 'M-26 0q16-20 14-90l-30-46 8-6 24 30v-170h22v130l26-34 7 6-32 52Q10-20 28 0Z';
const RIBBONS = [VERMILION, GOLD, COBALT, PAPER, TEAL];

function Grove({
  xs,
  y,
  scale,
  fill,
}: {
  xs: number[];
  y: number;
  scale: number;
  fill: string;
}): ReactElement {
  return (
    <g fill={fill}>
      {xs.map((x, index) => (
        <g key={x} transform={place({ x, y, scale, flip: index % 2 === 0 })}>
          <path d={TRUNK} />
          <path d={puff(0, -250 - (index % 3) * 14, 92, 54, 11)} />
        </g>
      ))}
    </g>
  );
}

function Toadstool(at: Placement): ReactElement {
  return (
    <g transform={place(at)}>
      <path d="M-4 0l1-14h6L4 0Z" fill={PAPER} />
      <path d="M-15-12c2-20 28-20 30 0Z" fill="#e8705a" />
      <Line d="M-6-18h0m10-3h0m4 5h0" colour={PAPER} width={3.5} />
    </g>
  );
}

/** An old tree. A guardian tree wears a straw rope and ribbons of the five colours. */
function OldTree({ isGuardian = false }: { isGuardian?: boolean }): ReactElement {
  return (
    <>
      <path d={TRUNK} transform="translate(14 286) scale(1.9 1.2)" fill="#5c4650" />
      <Line d="M8 60v60m12 20v30M6 220l-4 40" colour="#4a3845" width={4} />
      <path d={puff(10, 14, 130, 58, 15)} fill="#226b5c" />
      <path d={puff(0, -4, 104, 48, 13)} fill="#348a64" />
      {isGuardian && (
        <>
          {RIBBONS.map((colour, index) => (
            <Line
              key={colour}
              d={`M${2 + index * 8} 200q4 14 0 ${26 + (index % 2) * 8}`}
              colour={colour}
              width={5}
            />
          ))}
          <Line d="M-8 196q24 8 46 0" colour="#e3c47c" width={6} />
        </>
      )}
      <path d={puff(4, 376, 74, 38, 12)} fill="#226b5c" />
      <Toadstool x={62} y={286} />
    </>
  );
}

/** A clearing among old trees, by moonlight. */
export function Forest(): ReactElement {
  return (
    <Backdrop sky="#35628f, #5aa5a8 36%, #b5e0b8 62%" left={<OldTree isGuardian />} right={<OldTree />}>
      <circle cx="500" cy="104" r="54" fill={PAPER} opacity=".18" />
      <circle cx="500" cy="104" r="30" fill="#f4f6d2" />
      <Grove xs={[30, 130, 225, 320, 410, 590, 670, 760, 860, 950]} y={236} scale={0.56} fill="#67aba4" />
      <path d={[60, 230, 400, 570, 740, 910].map((x) => puff(x, 244, 96, 28, 14)).join('')} fill="#539c8c" />
      <Grove xs={[80, 190, 350, 650, 790, 900]} y={256} scale={0.94} fill="#3d827c" />
      <path d="M470 120h24L420 300h-80ZM510 124h18l110 176h-70Z" fill={PAPER} opacity=".08" />
      <path d="M0 250q120-16 250-2t240-2 250 2 240-4V380H0" fill="#4a9a62" />
      <Clearing tones={['#c4b681', '#8fa468']} />
      <Toadstool x={396} y={262} scale={0.8} />
      <Toadstool x={412} y={264} scale={0.5} />
      <Toadstool x={618} y={262} scale={0.7} />
      <Flower x={530} y={258} scale={0.45} fill={PAPER} />
      <Flower x={290} y={264} scale={0.45} />
      <Flower x={720} y={264} scale={0.45} />
      <Line d="M300 180h0m130 20h0m130-26h0m60 40h0m100-50h0M220 150h0" colour="#c8f6ff" width={5} />
    </Backdrop>
  );
}
