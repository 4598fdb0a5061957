import type { ReactElement, ReactNode } from 'react';
import { Village } from '../art/village/village.tsx';
import styles from './layout.module.css';
import { useIsStageTaken } from './stage.ts';
import { useShellText } from './text.ts';
import { TopBar } from './top-bar.tsx';

export function Layout({ children }: { children: ReactNode }): ReactElement {
  const text = useShellText();
  const isStageTaken = useIsStageTaken();
  return (
    <>
      {!isStageTaken && (
        <>
          <a className={styles.skip} href="#content">
            {text('skip')}
          </a>
          <div className={styles.backdrop}>
            <Village />
          </div>
          <TopBar />
        </>
      )}
      <main id="content" className={styles.content} tabIndex={-1}>
        {children}
      </main>
    </>
  );
}
