import type { ReactElement, ReactNode } from 'react';
import { GOLD, INK } from '../palette.ts';
import styles from './fighter.module.css';
import { Moving } from './moving.tsx';
import { Sparkle } from './nature.tsx';
import { OUTLINE } from './solid.tsx';

export type FighterPose = 'idle' | 'attack' | 'hurt' | 'defeated';

interface FighterProps {
  pose: FighterPose | 'victory';
  facing: 'left' | 'right';
  /** The width of its shadow. */
  girth: number;
  /** Where stars circle once it is knocked out. */
  stars: { x: number; y: number };
  className?: string;
  children: ReactNode;
}

function DizzyStars({ x, y }: FighterProps['stars']): ReactElement {
  return (
    <g transform={`translate(${x} ${y})`} strokeWidth="1.5">
      <Moving motion="sway" seconds={0.5}>
        <ellipse rx="30" ry="8" fill="none" stroke={GOLD} strokeWidth="2.5" strokeDasharray="34 10" />
        <Sparkle x={-28} y={-2} scale={0.9} fill={GOLD} />
        <Sparkle x={4} y={8} scale={1.1} fill={GOLD} />
        <Sparkle x={26} y={-5} scale={0.75} fill={GOLD} />
      </Moving>
    </g>
  );
}

/** The square of 200 units in which a fighter stands, feet at 186. It leans or slumps with the pose. */
export function Fighter({
  pose,
  facing,
  girth,
  stars,
  className = '',
  children,
}: FighterProps): ReactElement {
  return (
    <svg className={`${styles.fighter} ${className}`} viewBox="0 0 200 200" aria-hidden="true" {...OUTLINE}>
      <ellipse cx="100" cy="187" rx={girth / 2} ry="9" fill={INK} stroke="none" opacity=".2" />
      <g className={styles.body} data-pose={pose} data-facing={facing}>
        {children}
      </g>
      {pose === 'defeated' && <DizzyStars {...stars} />}
    </svg>
  );
}
