import type { ReactElement, ReactNode } from 'react';
import styles from './badge.module.css';

/** Marks what waits behind a button. `label` says it in words. */
export function Badge({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    <span className={styles.badge} role="img" aria-label={label} title={label}>
      {children}
    </span>
  );
}
