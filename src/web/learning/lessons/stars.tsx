import type { ReactElement } from 'react';
import type { LessonStanding } from '../../../api/lessons.ts';
import styles from './stars.module.css';
import { useLessonsText } from './text.ts';

export function Star({ met }: { met: boolean }): ReactElement {
  return (
    <svg className={styles.star} data-met={met} viewBox="0 0 24 24" aria-hidden="true">
      <path d="M12 2.5l3 6.1 6.6.9-4.8 4.7 1.1 6.6L12 17.7l-5.9 3.1 1.1-6.6L2.4 9.5 9 8.6z" />
    </svg>
  );
}

export function Stars({ goals }: Pick<LessonStanding, 'goals'>): ReactElement {
  const label = useLessonsText()('stars', { met: goals.filter(({ met }) => met).length, all: goals.length });
  return (
    <span className={styles.stars} role="img" aria-label={label}>
      {goals.map(({ goal, met }) => (
        <Star key={goal} met={met} />
      ))}
    </span>
  );
}
