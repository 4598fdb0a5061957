import type { ReactElement } from 'react';
import { Mascot } from '../../art/mascot/mascot.tsx';
import { ButtonLink } from '../../ui/button.tsx';
import { Actions, Hint } from '../parts.tsx';
import { useWelcomeText } from './text.ts';
import styles from './welcome.module.css';

export function EmptyZoo(): ReactElement {
  const text = useWelcomeText();
  return (
    <section className={styles.card} data-under-sheet>
      <header>
        <Mascot mood="happy" className={styles.mascot} />
        <h2>{text('empty')}</h2>
      </header>
      <Hint>{text('emptyHelp')}</Hint>
      <Actions>
        <ButtonLink size="small" tone="primary" to="/lessons">
          {text('lesson')}
        </ButtonLink>
        <ButtonLink size="small" tone="teal" to="/lessons/placement">
          {text('placement')}
        </ButtonLink>
      </Actions>
    </section>
  );
}
