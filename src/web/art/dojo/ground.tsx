import { useId } from 'react';
import type { ReactElement } from 'react';
import { COBALT, GOLD, INK, PAPER, TEAL, VERMILION } from '../palette.ts';
import { Flower } from '../parts/nature.tsx';

/** Two staggered courses. The last stone repeats the one before it across the tile's seam. */
const STONES = [
  { x: 0, y: 0, width: 84, fill: '#686b96' },
  { x: 84, y: 0, width: 60, fill: '#5d618c' },
  { x: 144, y: 0, width: 96, fill: '#6f6e98' },
  { x: 40, y: 30, width: 76, fill: '#62668f' },
  { x: 116, y: 30, width: 82, fill: '#6a7099' },
  { x: 198, y: 30, width: 82, fill: '#595c87' },
  { x: -42, y: 30, width: 82, fill: '#595c87' },
];

/** The floor that blocks land on. It fills its parent, and its patterns hold to the top edge as it rises. */
export function GroundArt(): ReactElement {
  const id = useId();
  return (
    <svg width="100%" height="100%" display="block" aria-hidden="true">
      <pattern id={`${id}stone`} y="26" width="240" height="60" patternUnits="userSpaceOnUse">
        <path d="M0 0h240v60H0" fill="#383a63" />
        {STONES.map(({ x, y, width, fill }) => (
          <g key={x} transform={`translate(${x + 1} ${y + 1})`}>
            <rect width={width - 3} height="27" rx="6" fill={fill} />
            <path
              d={`M6 3H${width - 20}M${width - 26} 19h3m5-3h2`}
              stroke={PAPER}
              strokeWidth="2"
              strokeLinecap="round"
              opacity=".14"
            />
          </g>
        ))}
      </pattern>
      <pattern id={`${id}floor`} width="96" height="32" patternUnits="userSpaceOnUse">
        <path d="M0 0h96v11H0" fill="#dc9c56" />
        <path d="M0 1h96" stroke="#ffe0a3" strokeWidth="2" />
        <path d="M0 10h96M1 2v8M14 5h30m14 2h22" stroke="#a8642f" />
        <path d="M0 11h96v13H0" fill={TEAL} />
        {[PAPER, COBALT, GOLD, VERMILION].map((fill, band) => (
          <path
            key={fill}
            d={`M${22 + band * 4} 11H${74 - band * 4}l6 6.5-6 6.500H${22 + band * 4}l-6-6.5`}
            fill={fill}
          />
        ))}
        <Flower x={48} y={17.5} scale={0.55} fill={PAPER} />
        <path d="M0 11h96M0 25h96" stroke="#7a2a26" strokeWidth="2" />
        <path d="M0 26h96v6H0" fill={INK} opacity=".35" />
      </pattern>
      <rect width="100%" height="100%" fill={`url(#${id}stone)`} />
      <rect width="100%" height="32" fill={`url(#${id}floor)`} />
    </svg>
  );
}
