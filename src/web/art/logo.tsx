import type { ReactElement } from 'react';
import { COBALT, GOLD, INK, PAPER, VERMILION } from './palette.ts';

/** One arm of the sam-taegeuk, flung past the rim like the band of a typhoon. */
const ARM = 'M0 0C-34 6-46-24-20-40-6-48 12-49 27-40 20-40 15-39 11-37 36-28 44-4 35 14 30-4 12-14 0 0Z';
const ARMS = [VERMILION, COBALT, GOLD];

/** The emblem: ㅎ in the eye of a sam-taegeuk typhoon. `public/favicon.svg` is the same drawing. */
export function Logo({ className }: { className?: string }): ReactElement {
  return (
    <svg className={className} viewBox="-52 -52 104 104" aria-hidden="true">
      <g stroke={INK} strokeWidth="3" strokeLinecap="round" strokeLinejoin="round">
        {ARMS.map((fill, arm) => (
          <g key={fill} transform={`rotate(${arm * 120})`}>
            <path d={ARM} fill={fill} />
            <path d="M-24-27Q-17-37-4-40" fill="none" stroke={PAPER} opacity=".6" />
          </g>
        ))}
        <circle r="25" fill={PAPER} />
        <g fill="none" strokeWidth="5.5">
          <path d="M-5-17H5M-13-8.500H13" />
          <ellipse cy="8" rx="9" ry="8" />
        </g>
      </g>
    </svg>
  );
}
