import type { ReactElement } from 'react';
import { GOLD, WHITE } from '../palette.ts';
import { CREAM, LINE } from './look.ts';
import type { MascotMood } from './look.ts';
import styles from './mascot.module.css';

interface Expression {
  /** The left brow. The right one mirrors it. */
  brow: string;
  /** The line of a closed eye. Without it, the eyes are open. */
  lid?: string;
  /** Where open eyes look. */
  gaze?: [number, number];
  lips: string;
  /** The inside of an open mouth. */
  mouth?: string;
}

const SMILE = 'M88 113q6 7 12-1 6 8 12 1';
const EXPRESSIONS: Record<MascotMood, Expression> = {
  happy: { brow: 'M70 80q5-3 10-1', lips: SMILE, mouth: 'M93 116q7 19 14 0l-7-4Z' },
  cheer: {
    brow: 'M69 81q5-4 11-2',
    lid: 'M-10 3Q0-12 10 3',
    lips: SMILE,
    mouth: 'M90 115c0 21 20 21 20 0l-10-3Z',
  },
  sad: { brow: 'M69 83q8 0 13-6', gaze: [0.5, 1.5], lips: 'M92 121q8-9 16 0M100 110v6' },
  think: { brow: 'M70 79h11', gaze: [2.5, -2.5], lips: 'M95 119q6-4 12-1M100 110v6' },
  sleep: { brow: 'M69 85q5-2 10-1', lid: 'M-10 0Q0 10 10 0', lips: SMILE },
};

/** The tigers of folk painting have round, golden, astonished eyes. */
function Eye({ x, lid, gaze = [0, 0] }: Expression & { x: number }): ReactElement {
  return (
    <g transform={`translate(${x} 98)`}>
      {lid ? (
        <path d={lid} fill="none" strokeWidth="4" />
      ) : (
        <g className={styles.eye}>
          <circle r="11.5" fill={GOLD} strokeWidth="2.5" />
          <g transform={`translate(${gaze.join(' ')})`} stroke="none">
            <circle cy="-1" r="9.5" fill={LINE} />
            <circle cx="-3" cy="-4.5" r="3.8" fill={WHITE} />
            <circle cx="4" cy="3" r="1.8" fill={WHITE} />
          </g>
        </g>
      )}
    </g>
  );
}

/** Stripes, eyes and muzzle. It inherits its outline from the mascot. */
export function Face({ mood }: { mood: MascotMood }): ReactElement {
  const expression = EXPRESSIONS[mood];
  return (
    <>
      <path d="M45 116q24-12 42-7 13-18 26 0 18-5 42 7c-14 31-96 31-110 0" fill={CREAM} stroke="none" />
      {[undefined, 'matrix(-1 0 0 1 200 0)'].map((mirror, side) => (
        <g key={side} transform={mirror}>
          <path d="M44 85q9 0 15 6-9 2-17 1M41 99q9-1 15 3-7 4-15 4" fill={LINE} stroke="none" />
          <ellipse cx="63" cy="116" rx="9" ry="5.5" fill="#ff9c9c" stroke="none" />
          <path d={expression.brow} fill="none" stroke={CREAM} strokeWidth="5" />
          <path d="M48 114l-17-1m20 8-16 5" strokeWidth="2" />
        </g>
      ))}
      <path d="M91 71h18m-16 7h14m-17 7h20M100 71v14" strokeWidth="3.2" />
      <Eye x={75} {...expression} />
      <Eye x={125} {...expression} />
      <path d={expression.mouth} fill="#f2607a" strokeWidth="2.5" />
      <path d={expression.lips} fill="none" strokeWidth="2.5" />
      <path d="M95 105q5-2 10 0-1 5-5 6-4-1-5-6" fill="#f2607a" strokeWidth="2" />
    </>
  );
}
