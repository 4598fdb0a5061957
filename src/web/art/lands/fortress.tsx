import type { ReactElement } from 'react';
import { GOLD } from '../palette.ts';
import { Hanok, HOUSE_COLOURS } from '../parts/hanok.tsx';
import { Range } from '../parts/mountains.tsx';
import { Cloud } from '../parts/nature.tsx';
import { Line } from '../parts/solid.tsx';
import { Backdrop } from './backdrop.tsx';

const GATEHOUSE = {
  ...HOUSE_COLOURS,
  tile: '#5c5884',
  timber: '#a8473f',
  window: '#ffcf8a',
  stone: '#b49ca0',
};
const MERLONS = Array.from({ length: 25 }, (_, merlon) => merlon * 40 - 6);
const JOINTS = [0, 1, 2, 3]
  .map(
    (row) =>
      `M0 ${184 + row * 19}h980${MERLONS.map((x) => `M${x + (row % 2) * 20} ${184 + row * 19}v19`).join('')}`,
  )
  .join('');
const FLAGSTONES = [-5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5]
  .map((line) => `M${490 + line * 84} 260L${490 + line * 170} 380`)
  .join('');

/** A war banner with a flame-cut border, above a brazier. */
function Banner({ fill }: { fill: string }): ReactElement {
  return (
    <>
      <Line d="M16 290V44m-7 2v10h14V46" colour="#4a3845" width={4} />
      <path
        d="M18 64h62l-8 10 12 8-12 8 12 8-12 8 12 8-12 8 8 12-16-4-6 12-10-10-10 10-8-10-12 6Z"
        fill="#f0c678"
      />
      <path d="M18 70h48v54H18Z" fill={fill} />
      <circle cx="42" cy="97" r="13" fill="none" stroke="#f0c678" strokeWidth="4" />
      <circle cx="48" cy="236" r="34" fill={GOLD} opacity=".2" />
      <path d="M48 252c-22 0-18-22-10-30l4 8q0-14 10-22 0 14 8 20 8 22-12 24" fill="#ffa64d" />
      <Line d="M40 262l-8 26m24-26 8 26" colour="#4a3845" width={4} />
      <path d="M26 246h44c-2 24-42 24-44 0" fill="#4a3845" />
    </>
  );
}

/** The yard before a fortress gate, at sunset. */
export function Fortress(): ReactElement {
  return (
    <Backdrop
      sky="#62559e, #c9749a 24%, #f7ac7c 44%"
      left={<Banner fill="#c4453c" />}
      right={<Banner fill="#3f5cae" />}
    >
      <circle cx="650" cy="112" r="36" fill="#ffdca0" />
      <Cloud x={320} y={66} scale={0.5} fill="#e6a0ae" curl="#b8709e" />
      <Cloud x={690} y={50} scale={0.4} fill="#d492b0" curl="#9c68a0" flip />
      <g transform="translate(0 -30) scale(.6125)">
        <Range distance="far" colour="#8f6ca4" mist="#d494a0" light={0.1} />
      </g>
      <Hanok x={180} y={166} bays={2} scale={0.8} colours={GATEHOUSE} />
      <Hanok x={800} y={166} bays={2} scale={0.8} colours={GATEHOUSE} />
      <path d={MERLONS.map((x) => `M${x} 186v-24h33v24Z`).join('')} fill="#8a7c98" />
      <path d={MERLONS.map((x) => `M${x + 13} 170h7v7h-7Z`).join('')} fill="#5c5278" />
      <path d="M0 184h980v80H0" fill="#9c8ca4" />
      <Line d={JOINTS} colour="#86789a" width={1.5} />
      <Hanok x={490} y={92} bays={4} scale={0.9} colours={GATEHOUSE} />
      <Hanok x={490} y={146} bays={6} colours={GATEHOUSE} />
      <path d="M404 156h172l10 106H394Z" fill="#b4a2ae" />
      <Line d="M402 180h176M400 206h180M398 232h184" colour="#9c8ca4" width={1.5} />
      <path d="M452 262v-42a38 38 0 0 1 76 0v42" fill="#7c3f4c" stroke="#cdbcc0" strokeWidth="9" />
      <Line d="M490 188v74" colour="#542f42" width={2} />
      <path d="M465 214h54m-54 16h54m-54 16h54" stroke="#d9a460" strokeWidth="3.5" strokeDasharray="0 10" />
      <path d="M0 260h980v120H0" fill="#c4ab9c" />
      <Line d={`${FLAGSTONES}M0 280h980M0 308h980M0 346h980`} colour="#b0988f" width={2} />
      <path d="M0 260h980v9H0" fill="#62559e" opacity=".2" />
    </Backdrop>
  );
}
