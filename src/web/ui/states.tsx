import type { ReactElement, ReactNode } from 'react';
import { useErrorText } from '../api/error-text.ts';
import { Mascot, type MascotMood } from '../art/mascot/mascot.tsx';
import { useCommonText } from '../i18n/common.ts';
import { Button } from './button.tsx';
import { Panel } from './panel.tsx';
import styles from './states.module.css';

interface MessageProps {
  mood: MascotMood;
  title: string;
  children?: ReactNode;
}

/** A whole screen that has one thing to say. */
export function Message({ mood, title, children }: MessageProps): ReactElement {
  return (
    <Panel className={styles.message}>
      <Mascot mood={mood} className={styles.mascot} />
      <h1>{title}</h1>
      {children}
    </Panel>
  );
}

export function Loading(): ReactElement {
  const text = useCommonText();
  return (
    <p className={styles.loading} role="status">
      <span aria-hidden="true" lang="ko">
        {[...'ㄱㄴㄷ'].map((jamo) => (
          <i key={jamo}>{jamo}</i>
        ))}
      </span>
      {text('loading')}
    </p>
  );
}

export function Note({
  tone = 'info',
  children,
}: {
  tone?: 'info' | 'error';
  children: ReactNode;
}): ReactElement {
  return (
    <div className={styles.note} data-tone={tone} role={tone === 'error' ? 'alert' : 'status'}>
      {children}
    </div>
  );
}

export function ErrorNote({ error, onRetry }: { error: unknown; onRetry?: () => void }): ReactElement {
  const text = useCommonText();
  const describe = useErrorText();
  return (
    <Note tone="error">
      <span>{describe(error)}</span>
      {onRetry && (
        <Button size="small" onClick={onRetry}>
          {text('retry')}
        </Button>
      )}
    </Note>
  );
}
