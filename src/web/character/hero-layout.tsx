import type { ReactElement, ReactNode } from 'react';
import { Panel } from '../ui/panel.tsx';
import styles from './hero-layout.module.css';
import { HeroSheet } from './hero-sheet.tsx';
import { StatsPanel } from './stats-panel.tsx';
import { WithHero } from './with-hero.tsx';

interface Props {
  /** The player came for the activity, so a narrow screen opens on it rather than on the sheet above. */
  isErrand?: boolean;
  children: ReactNode;
}

function bringUp(panel: HTMLElement | null): void {
  if (panel && panel.getBoundingClientRect().top > innerHeight / 2) panel.scrollIntoView();
}

/** The hero's sheet and stats, around what they are doing. */
export function HeroLayout({ isErrand = true, children }: Props): ReactElement {
  // Created outside `WithHero`, so that the endurance countdown does not render it again each second.
  const activities = (
    <Panel className={styles.activities} ref={isErrand ? bringUp : undefined}>
      {children}
    </Panel>
  );
  return (
    <WithHero>
      {(hero) => (
        <div className={styles.page}>
          <HeroSheet hero={hero} />
          {activities}
          <StatsPanel hero={hero} />
        </div>
      )}
    </WithHero>
  );
}
