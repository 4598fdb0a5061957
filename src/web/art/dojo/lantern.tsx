import { useId } from 'react';
import type { ReactElement } from 'react';
import { GOLD, VERMILION } from '../palette.ts';
import { Flower } from '../parts/nature.tsx';

const CORD = '#4a2226';

/** A panel of silk with the flame behind it. */
function Silk({ id, d, lit, shade }: Record<'id' | 'd' | 'lit' | 'shade', string>): ReactElement {
  return (
    <>
      <radialGradient id={id} cx="0" cy="114" r="38" gradientUnits="userSpaceOnUse">
        <stop stopColor={lit} />
        <stop offset="1" stopColor={shade} />
      </radialGradient>
      <path d={d} fill={`url(#${id})`} />
    </>
  );
}

/** A cheongsachorong, the lantern of red and blue silk. A `div` swings it, which needs no repaint. */
export function Lantern({ className }: { className?: string }): ReactElement {
  const id = useId();
  return (
    <div className={className}>
      <svg viewBox="-60 0 120 220" width="100%">
        <radialGradient id={id}>
          <stop stopColor="#fff6c8" stopOpacity=".95" />
          <stop offset="1" stopColor="#ffe08a" stopOpacity="0" />
        </radialGradient>
        <circle cy="116" r="60" fill={`url(#${id})`} />
        <path d="M0 0v58L-24 76M0 58l24 18M0 152v24" fill="none" stroke={CORD} strokeWidth="2.5" />
        <Silk id={`${id}blue`} d="M-26 76h52q10 38 2 78h-56q-8-40 2-78" lit="#a8f0ff" shade="#2a5be0" />
        <Silk id={`${id}red`} d="M-26 76h52q4 14 5 30h-62q1-16 5-30" lit="#ffc060" shade="#ec3329" />
        <path
          d="M-13 76q-6 38-1 78m27-78q6 38 1 78"
          fill="none"
          stroke={CORD}
          opacity=".3"
          strokeWidth="1.5"
        />
        <path d="M-27 76h54M-28 154h56" stroke={CORD} strokeWidth="7" strokeLinecap="round" />
        <path d="M-26 76h52M-27 154h54M-30 106h60" stroke={GOLD} strokeWidth="2" />
        <path d="M-3 174h6l5 32H-8M-27 158l-4 20h8M27 158l-4 20h8" fill={VERMILION} />
        <Flower y={56} scale={0.7} fill={VERMILION} />
        <circle cy="172" r="5" fill={GOLD} stroke={CORD} />
      </svg>
    </div>
  );
}
