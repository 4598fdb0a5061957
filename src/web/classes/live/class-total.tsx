import type { ReactElement } from 'react';
import type { ClassRound } from '../../../api/class-live.ts';
import { sum } from '../../../rules/lists.ts';
import { Mascot } from '../../art/mascot/mascot.tsx';
import { Meter } from '../../ui/meter.tsx';
import styles from './class-total.module.css';
import { useRoundText } from './text.ts';

/** What the class has done between them: every word counts the same here, whoever typed it. */
export function ClassTotal({ round: { runners, length, phase } }: { round: ClassRound }): ReactElement {
  const text = useRoundText();
  const count = sum(runners.map(({ words }) => words));
  const done = runners.filter(({ hasFinished }) => hasFinished).length;
  const isWhole = count > 0 && done === runners.length;
  return (
    <div className={styles.total}>
      <Mascot
        mood={isWhole || (phase === 'over' && count > 0) ? 'cheer' : 'happy'}
        className={styles.mascot}
      />
      <strong key={count} data-testid="class-total">
        {count}
      </strong>
      <div>
        <p>
          {text('together', { count })}
          {runners.length > 0 && <small>{text('finishedCount', { done, total: runners.length })}</small>}
        </p>
        <Meter label={text('together', { count })} value={count} max={length * Math.max(1, runners.length)} />
      </div>
    </div>
  );
}
