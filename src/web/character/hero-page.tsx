import swords from 'emoji:crossed-swords';
import book from 'emoji:ledger';
import scroll from 'emoji:scroll';
import teapot from 'emoji:teapot';
import type { ReactElement } from 'react';
import { Link, useSearchParams } from 'react-router';
import { playCue } from '../audio/sound.ts';
import { Bestiary } from '../combat/bestiary.tsx';
import { History } from '../combat/history.tsx';
import { useCommonText } from '../i18n/common.ts';
import { useTitle } from '../shell/use-title.ts';
import { Emoji } from '../ui/emoji.tsx';
import { Panel } from '../ui/panel.tsx';
import styles from './hero-page.module.css';
import { HeroSheet } from './hero-sheet.tsx';
import { Inn } from './inn.tsx';
import { Ledger } from './ledger.tsx';
import { HERO_PLACES } from './places.ts';
import { StatsPanel } from './stats-panel.tsx';
import { useHeroText } from './text.ts';
import { WithHero } from './with-hero.tsx';

const TABS = [
  { name: 'bestiary', icon: swords, Content: Bestiary },
  { name: 'inn', icon: teapot, Content: Inn },
  { name: 'history', icon: scroll, Content: History },
  { name: 'ledger', icon: book, Content: Ledger },
] as const;

export default function HeroPage(): ReactElement {
  const text = useHeroText();
  const title = useCommonText()('hero');
  const [search] = useSearchParams();
  const open = TABS.find(({ name }) => name === search.get('tab')) ?? TABS[0];
  useTitle(title);
  // Made out here, so that the countdown of endurance does not draw it again each second.
  const activities = (
    <Panel className={styles.activities}>
      <nav className={styles.tabs} aria-label={title}>
        {TABS.map(({ name, icon }) => (
          <Link
            key={name}
            to={HERO_PLACES[name]}
            aria-current={name === open.name ? 'page' : undefined}
            onClick={() => playCue('click')}
          >
            <Emoji src={icon} size={24} />
            {text(name)}
          </Link>
        ))}
      </nav>
      <open.Content />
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
