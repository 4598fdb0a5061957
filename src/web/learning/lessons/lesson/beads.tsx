import type { ReactElement } from 'react';
import styles from './lesson.module.css';

/** How far a stage has come. */
export function Beads({ index, count }: { index: number; count: number }): ReactElement {
  return (
    <span className={styles.beads} role="img" aria-label={`${index + 1} / ${count}`}>
      {Array.from({ length: count }, (_, bead) => (
        <i key={bead} data-state={bead < index ? 'past' : bead === index ? 'current' : 'future'} />
      ))}
    </span>
  );
}
