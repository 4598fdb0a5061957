import type { ReactElement, ReactNode } from 'react';
import { useLocation } from 'react-router';
import { Village } from '../art/village/village.tsx';
import { isMapPath } from '../world/places.ts';
import styles from './layout.module.css';
import { useIsStageTaken } from './stage.ts';
import { useShellText } from './text.ts';
import { TopBar } from './top-bar.tsx';

export function Layout({ children }: { children: ReactNode }): ReactElement {
  const text = useShellText();
  const isStageTaken = useIsStageTaken();
  const isMap = isMapPath(useLocation().pathname);
  return (
    <div className={isMap ? styles.screen : undefined}>
      {!isStageTaken && (
        <>
          <a className={styles.skip} href="#content">
            {text('skip')}
          </a>
          {!isMap && (
            <div className={styles.backdrop}>
              <Village />
            </div>
          )}
          <TopBar />
        </>
      )}
      <main id="content" className={isMap ? styles.bleed : styles.content} tabIndex={-1}>
        {children}
      </main>
    </div>
  );
}
