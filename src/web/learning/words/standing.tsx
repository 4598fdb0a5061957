import type { ReactElement } from 'react';
import styles from './standing.module.css';
import { useWhen, useWordText } from './text.ts';

interface Props {
  tone: 'good' | 'fair' | 'bad' | 'plain';
  label: string;
  dueInDays: number | null;
}

/** Where a word stands, and when it returns. */
export function Standing({ tone, label, dueInDays }: Props): ReactElement {
  const text = useWordText();
  const when = useWhen();
  return (
    <p className={styles.standing}>
      <b data-tone={tone}>{label}</b> {dueInDays !== null && text('back', { when: when(dueInDays) })}
    </p>
  );
}
