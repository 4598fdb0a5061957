import type { ReactElement } from 'react';
import { Icon } from '../../ui/icon.tsx';
import styles from './tally.module.css';

/** A string of lanterns, one a question. A right answer lights its own. */
export function Tally({
  lit,
  total,
  current,
}: {
  /** Whether each answer so far was right. */
  lit: readonly boolean[];
  total: number;
  current?: number;
}): ReactElement {
  return (
    <div className={styles.tally} aria-hidden="true">
      {Array.from({ length: total }, (_, index) => {
        const isRight = lit[index];
        return (
          <i key={index} data-lit={isRight} data-current={index === current || undefined}>
            {isRight === undefined ? index + 1 : <Icon name={isRight ? 'check' : 'close'} />}
          </i>
        );
      })}
    </div>
  );
}
