import type { ReactElement } from 'react';
import styles from './glasshouse.module.css';

const COLOURS = { green: '#9bd76b', ripe: '#ffe08a', line: '#3d5a26', leaf: '#4fae4a', shine: '#ffffff' };
const SEEDLING_SCALE = 0.4;

/** The left half. Its inner edge is the zigzag along which the gourd splits. */
const LEFT = 'M60 26C26 24 10 48 10 72C10 100 34 114 60 114L54 100L66 86L54 70L66 55L55 41Z';
const RIGHT = 'M60 26C94 24 110 48 110 72C110 100 86 114 60 114L54 100L66 86L54 70L66 55L55 41Z';

export type GourdState = 'growing' | 'ripe' | 'open';

/** `growth` runs from 0 to 1. */
export function Gourd({ state, growth }: { state: GourdState; growth: number }): ReactElement {
  const skin = `color-mix(in oklch, ${COLOURS.ripe} ${Math.round(growth * 100)}%, ${COLOURS.green})`;
  const scale = SEEDLING_SCALE + (1 - SEEDLING_SCALE) * growth;
  return (
    <svg
      className={styles.gourd}
      data-state={state}
      viewBox="0 0 120 120"
      style={{ scale }}
      aria-hidden="true"
    >
      <g stroke={COLOURS.line} strokeWidth="2.5" strokeLinejoin="round" strokeLinecap="round">
        <g className={styles.left}>
          <path d={LEFT} style={{ fill: skin }} />
          <path d="M38 40Q24 50 22 68" fill="none" stroke={COLOURS.shine} strokeWidth="6" opacity="0.7" />
          <path d="M58 27Q44 6 24 14Q32 34 58 27Z" fill={COLOURS.leaf} />
        </g>
        <g className={styles.right}>
          <path d={RIGHT} style={{ fill: skin }} />
          <path d="M99 66Q100 94 76 104" fill="none" strokeWidth="7" opacity="0.14" />
          <path d="M60 27Q60 10 72 8Q86 8 84 17Q80 23 75 17" fill="none" strokeWidth="4" />
        </g>
        {state === 'growing' && (
          <ellipse cx="60" cy="70" rx="11" ry="42" stroke="none" style={{ fill: skin }} />
        )}
      </g>
    </svg>
  );
}
