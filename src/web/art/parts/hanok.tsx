import type { ReactElement } from 'react';
import { place } from './place.ts';
import type { Placement } from './place.ts';

export interface HanokColours {
  tile: string;
  ridge: string;
  eave: string;
  dots: string;
  timber: string;
  window: string;
  stone: string;
}

export const HOUSE_COLOURS: HanokColours = {
  tile: '#5a6890',
  ridge: '#374064',
  eave: '#12968f',
  dots: '#fff6e3',
  timber: '#a8562f',
  window: '#ffe6a8',
  stone: '#dcd3cb',
};

interface StoreyProps extends Placement {
  bays: number;
  colours: HanokColours;
}

const BAY = 24;
const WALL = 34;

/** A tiled roof that sags in the middle and lifts at its corners. The origin is the middle of the eave. */
function Roof({ half, colours }: { half: number; colours: HanokColours }): ReactElement {
  const ridge = half - 26;
  const eave = `M${-half}-11Q0 11 ${half}-11`;
  const rows = Math.round(half / 4);
  const ribs = Array.from({ length: rows + 1 }, (_, row) => {
    const t = (2 * row) / rows - 1;
    return `M${t * ridge} ${-29 - 5 * t * t}Q${t * (ridge + 6)} -16 ${t * half} ${-11 * t * t}`;
  });
  return (
    <g fill="none" strokeLinecap="round">
      <path d={eave} transform="translate(0 4) scale(.95 1)" stroke={colours.eave} strokeWidth="7" />
      <path
        d={`${eave}Q${ridge + 6}-16 ${ridge}-34Q0-24 ${-ridge}-34Q${-ridge - 6}-16 ${-half}-11`}
        fill={colours.tile}
      />
      <path d={ribs.join('')} stroke={colours.ridge} strokeWidth="1.6" />
      <path d={`${eave}M${-ridge - 2}-35Q0-24 ${ridge + 2}-35`} stroke={colours.ridge} strokeWidth="4.5" />
      <path d={eave} stroke={colours.dots} strokeWidth="2.6" strokeDasharray="0 8" />
    </g>
  );
}

/** Lattice doors between posts, under a roof. The origin is the middle of the floor. */
function Storey({ bays, colours, ...at }: StoreyProps): ReactElement {
  const half = (bays * BAY) / 2;
  return (
    <g transform={place(at)}>
      <path d={`M${-half} 0V${-WALL - 6}H${half}V0Z`} fill={colours.window} />
      {Array.from({ length: bays }, (_, bay) => (
        <g key={bay} transform={`translate(${bay * BAY - half})`} fill="none" stroke={colours.timber}>
          <path d="M7 0v-36m5 0V0m5 0v-36M0-9h24m0-6H0m0-6h24" strokeWidth=".8" />
          <path d="M0-38V-2h24v-36M0-29h24" strokeWidth="4" />
        </g>
      ))}
      <g transform={`translate(0 ${-WALL})`}>
        <Roof half={half + 24} colours={colours} />
      </g>
    </g>
  );
}

/** A one-storey house on a stone terrace. The origin is the middle of its floor. */
export function Hanok({ bays, colours, ...at }: StoreyProps): ReactElement {
  const half = (bays * BAY) / 2 + 10;
  return (
    <g transform={place(at)}>
      <path d={`M${-half} 0H${half}v9H18v4h-36V9H${-half}Z`} fill={colours.stone} />
      <Storey bays={bays} colours={colours} />
    </g>
  );
}

/** A three-storey wooden pagoda, about 190 units tall. */
export function Pagoda({ colours, ...at }: Placement & { colours: HanokColours }): ReactElement {
  return (
    <g transform={place(at)}>
      <path
        d="M0-156v-34m-7 21H7m-12-7H5m-8-7h6"
        stroke={colours.ridge}
        strokeWidth="3.5"
        strokeLinecap="round"
      />
      <Hanok bays={4} colours={colours} />
      <Storey bays={3} colours={colours} y={-56} scale={0.92} />
      <Storey bays={2} colours={colours} y={-108} scale={0.84} />
    </g>
  );
}
