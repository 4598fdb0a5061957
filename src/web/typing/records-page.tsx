import type { ReactElement } from 'react';
import { useTitle } from '../ui/use-title.ts';
import LinkedHistory from './history.tsx';
import { Leaderboard } from './leaderboard.tsx';
import { useTypingText } from './text.ts';
import styles from './typing.module.css';

export function RecordsPage(): ReactElement {
  const title = useTypingText()('records');
  useTitle(title);
  return (
    <div className={styles.page}>
      <h1 className="visually-hidden">{title}</h1>
      <LinkedHistory />
      <Leaderboard />
    </div>
  );
}
