import type { ReactElement } from 'react';
import { COBALT, GOLD, INK, PAPER, VERMILION } from './palette.ts';

/** One arm of the sam-taegeuk. Three of them, a third of a turn apart, fill the disc. */
const ARM = 'M0 0C-36 14-50-35 0-44A44 44 0 0 1 38.1 22C55.3-25.8 5.9-38.2 0 0Z';
const COLOURS = [VERMILION, COBALT, GOLD];

/** The emblem: ㅎ in the eye of a sam-taegeuk typhoon. `public/favicon.svg` is the same drawing. */
export function Logo({ className }: { className?: string }): ReactElement {
  return (
    <svg className={className} viewBox="-50 -50 100 100" aria-hidden="true">
      <circle r="50" fill={INK} />
      <circle r="47" fill={PAPER} />
      {COLOURS.map((fill, arm) => (
        <g key={fill} transform={`rotate(${arm * 120})`}>
          <path d={ARM} fill={fill} />
          <path
            d="M-21-25Q-15-35-2-38"
            fill="none"
            stroke={PAPER}
            strokeWidth="3"
            strokeLinecap="round"
            opacity=".55"
          />
        </g>
      ))}
      <circle r="23" fill={PAPER} stroke={INK} strokeWidth="2.5" />
      <g fill="none" stroke={INK} strokeWidth="5" strokeLinecap="round">
        <path d="M-4.5-15h9M-12-7.5h24" />
        <ellipse cy="7.5" rx="8.5" ry="7" />
      </g>
    </svg>
  );
}
