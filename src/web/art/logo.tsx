import type { ReactElement } from 'react';
import { COBALT, GOLD, INDIGO, INK, PAPER, VERMILION } from './palette.ts';

/** One arm of the sam-taegeuk. Three of them, a third of a turn apart, fill the disc. */
const ARM = 'M0 0A21.5 21.5 0 0 1 0-43A43 43 0 0 1 37.24 21.500A21.5 21.5 0 0 0 0 0Z';

/** The emblem: ㅎ in the eye of a sam-taegeuk typhoon. `public/favicon.svg` is the same drawing. */
export function Logo({ className }: { className?: string }): ReactElement {
  return (
    <svg className={className} viewBox="-50 -50 100 100" aria-hidden="true">
      <circle r="49" fill={INDIGO} />
      {[VERMILION, COBALT, GOLD].map((fill, arm) => (
        <path key={fill} d={ARM} fill={fill} transform={`rotate(${arm * 120})`} />
      ))}
      <circle r="25" fill={PAPER} />
      <g fill="none" stroke={INK} strokeWidth="5.5" strokeLinecap="round">
        <path d="M-5-17H5M-13-9H13" />
        <circle cy="7.5" r="8.5" />
      </g>
    </svg>
  );
}
