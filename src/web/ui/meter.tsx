import type { ReactElement } from 'react';
import styles from './meter.module.css';

interface Props {
  label: string;
  value: number;
  max: number;
  color?: string;
}

export function Meter({ label, value, max, color = 'var(--gold)' }: Props): ReactElement {
  return (
    <span
      className={styles.meter}
      role="meter"
      aria-label={label}
      aria-valuenow={value}
      aria-valuemin={0}
      aria-valuemax={max}
    >
      <span style={{ background: color, translate: `${Math.min(1, value / max) * 100 - 100}%` }} />
    </span>
  );
}
