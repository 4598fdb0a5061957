import type { ReactElement, ReactNode } from 'react';
import styles from './moving.module.css';

interface MovingProps {
  motion: 'breathe' | 'bob' | 'sway' | 'swell' | 'glow' | 'blink' | 'rise';
  seconds: number;
  /** The point that stays put. */
  pivot?: [x: number, y: number];
  children: ReactNode;
}

/** Gives a part of a drawing an endless small movement. */
export function Moving({ motion, seconds, pivot: [x, y] = [0, 0], children }: MovingProps): ReactElement {
  return (
    <g
      className={`${styles.moving} ${styles[motion]}`}
      style={{ transformOrigin: `${x}px ${y}px`, animationDuration: `${seconds}s` }}
    >
      {children}
    </g>
  );
}
