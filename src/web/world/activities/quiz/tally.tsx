import type { ReactElement } from 'react';
import type { QuizMark } from '../../../../api/site-activities.ts';
import { Icon } from '../../../ui/icon.tsx';
import { isRight } from './marks.ts';
import styles from './tally.module.css';

/** A string of lanterns, one a question. A right answer lights its own. */
export function Tally({
  marks,
  total,
  current,
}: {
  marks: readonly QuizMark[];
  total: number;
  current?: number;
}): ReactElement {
  return (
    <div className={styles.tally} aria-hidden="true">
      {Array.from({ length: total }, (_, index) => {
        const mark = marks[index];
        return (
          <i key={index} data-lit={mark && isRight(mark)} data-current={index === current || undefined}>
            {mark ? <Icon name={isRight(mark) ? 'check' : 'close'} /> : index + 1}
          </i>
        );
      })}
    </div>
  );
}
