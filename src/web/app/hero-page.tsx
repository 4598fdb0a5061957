import backpack from 'emoji:backpack';
import swords from 'emoji:crossed-swords';
import book from 'emoji:ledger';
import mirror from 'emoji:mirror';
import scroll from 'emoji:scroll';
import shield from 'emoji:shield';
import teapot from 'emoji:teapot';
import type { ReactElement } from 'react';
import { Link, useSearchParams } from 'react-router';
import { playCue } from '../audio/sound.ts';
import { Bestiary } from '../combat/bestiary.tsx';
import { History } from '../combat/history.tsx';
import { useCommonText } from '../i18n/common.ts';
import { useTitle } from '../ui/use-title.ts';
import { Emoji } from '../ui/emoji.tsx';
import { HeroLayout } from '../character/hero-layout.tsx';
import styles from '../character/hero-layout.module.css';
import { Inn } from '../character/inn.tsx';
import { Ledger } from '../character/ledger.tsx';
import { HERO_PATHS } from '../character/paths.ts';
import { useHeroText } from '../character/text.ts';
import { Wardrobe } from '../character/wardrobe.tsx';
import { Inventory } from '../gear/inventory.tsx';
import { Shop } from '../gear/shop.tsx';

const TABS = [
  { name: 'bestiary', icon: swords, Content: Bestiary },
  { name: 'gear', icon: backpack, Content: Inventory },
  { name: 'shop', icon: shield, Content: Shop },
  { name: 'look', icon: mirror, Content: Wardrobe },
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
  return (
    <HeroLayout isErrand={search.has('tab')}>
      <nav className={styles.tabs} aria-label={title}>
        {TABS.map(({ name, icon }) => (
          <Link
            key={name}
            to={HERO_PATHS[name]}
            aria-current={name === open.name ? 'page' : undefined}
            onClick={() => playCue('click')}
          >
            <Emoji src={icon} size={24} />
            {text(name)}
          </Link>
        ))}
      </nav>
      <open.Content />
    </HeroLayout>
  );
}
