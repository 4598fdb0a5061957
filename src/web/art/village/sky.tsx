import type { ReactElement } from 'react';
import { COBALT, GOLD, INK, PAPER, VERMILION, WHITE } from '../palette.ts';
import { Cloud } from '../parts/nature.tsx';
import { place } from '../parts/place.ts';
import type { Placement } from '../parts/place.ts';
import styles from './village.module.css';

/** A red-crowned crane, flying to the right. */
function Crane(at: Placement): ReactElement {
  return (
    <g transform={place(at)} strokeLinecap="round">
      <path d="M-20 4l-34 8m34-6-31 12" stroke={INK} strokeWidth="1.6" />
      <path d="M4-4Q20-26 10-46-4-30-8-4" fill="#dcebf7" />
      <path d="M-6-2Q-22-10-30-26l8 3-6-10 9 4Z M-18-3l-14 4 6 2-5 4 14 1" fill={INK} />
      <path d="M-22 2Q-4-10 16-4l10-3 1 5-11 5Q-2 14-22 2" fill={WHITE} />
      <path d="M8-2Q4-34-36-50l5 10-5-1 9 11-3 1Q-20-12-10 0" fill={WHITE} />
      <path d="M25-4q9-2 15-6" fill="none" stroke={INK} strokeWidth="4.5" />
      <path d="M45-13l14 1-14 3" fill={GOLD} />
      <circle cx="43" cy="-11" r="4" fill={WHITE} />
      <path d="M42-14.500h3" stroke={VERMILION} strokeWidth="2.6" />
      <circle cx="44" cy="-11" r=".9" fill={INK} />
    </g>
  );
}

/** A bangpae-yeon: the shield kite, with a hole in its middle. */
function Kite(): ReactElement {
  return (
    <svg viewBox="0 0 160 260">
      {/* The string tapers away into the distance. */}
      <path d="M87 66Q70 180 0 256 72 181 89 66" fill={WHITE} />
      <g transform="translate(92 58) rotate(14)">
        <g fill="none" strokeWidth="5" strokeLinecap="round">
          <path d="M-26 40c-10 22 22 30 14 54s14 30 18 44" stroke={VERMILION} />
          <path d="M26 40c-8 20 22 26 16 48s12 26 18 38" stroke={GOLD} />
        </g>
        <path d="M-30-42h60v84h-60ZM-11 0a11 11 0 1 0 0-.1Z" fill={PAPER} fillRule="evenodd" />
        <path d="M-16-42a16 16 0 0 0 32 0M-30 42V20L-8 42" fill={VERMILION} />
        <path d="M30 42V20L8 42" fill={COBALT} />
        <circle r="13" fill="none" stroke={GOLD} strokeWidth="4" />
        <path
          d="M-30-42h60v84h-60ZM-30-42 30 42M30-42-30 42M0-42v84M-30 0h60"
          fill="none"
          stroke="#b9824a"
          strokeWidth="1.2"
        />
      </g>
    </svg>
  );
}

export function Sun(): ReactElement {
  return (
    <svg className={styles.sun} viewBox="-100 -100 200 200">
      {[98, 76, 56].map((radius) => (
        <circle key={radius} r={radius} fill="#fffbe0" opacity=".17" />
      ))}
      <circle r="38" fill="#fff0a0" />
      <circle r="32" fill="#ffe070" />
    </svg>
  );
}

/** All that moves. Each thing is in a `div` of its own, which the browser moves without a repaint. */
export function SkyLife(): ReactElement {
  return (
    <>
      {[0, 1, 2, 3].map((cloud) => (
        <div key={cloud} className={styles.cloud}>
          <svg viewBox="-110 -72 220 74">
            <Cloud fill={WHITE} curl="#c4e4f7" flip={cloud % 2 === 1} />
          </svg>
        </div>
      ))}
      <div className={styles.cranes}>
        <svg viewBox="0 0 240 140">
          <Crane x={170} y={56} turn={-6} />
          <Crane x={60} y={116} scale={0.78} turn={-10} />
        </svg>
      </div>
      <div className={styles.kite}>
        <Kite />
      </div>
    </>
  );
}
