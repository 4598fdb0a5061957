import droplet from 'emoji:droplet';
import gear from 'emoji:gear';
import magnifier from 'emoji:magnifying-glass-tilted-left';
import brush from 'emoji:paintbrush';
import speech from 'emoji:speech-balloon';
import type { ReactElement } from 'react';
import { Link, useLocation, useSearchParams } from 'react-router';
import { MODES } from '../../rules/typhoon/plan.ts';
import { useEndpoint } from '../api/queries.ts';
import { Logo } from '../art/logo.tsx';
import { useCommonText } from '../i18n/common.ts';
import { changeSettings, useSetting } from '../settings/settings.ts';
import { Emoji } from '../ui/emoji.tsx';
import { Meter } from '../ui/meter.tsx';
import { useShellText } from './text.ts';
import styles from './top-bar.module.css';

const MODE_ICONS = { scribe: brush, interpreter: speech, translator: magnifier };

function Navigation(): ReactElement {
  const common = useCommonText();
  const { pathname } = useLocation();
  const [search] = useSearchParams();
  const here = pathname === '/play' ? `/play?mode=${search.get('mode') ?? 'scribe'}` : pathname;
  const places = [
    ...MODES.map((mode) => ({ to: `/play?mode=${mode}`, icon: MODE_ICONS[mode], label: common(mode) })),
    { to: '/settings', icon: gear, label: common('settings') },
  ];
  return (
    <nav className={styles.navigation} aria-label={useShellText()('navigation')}>
      {places.map(({ to, icon, label }) => (
        <Link key={to} to={to} aria-current={to === here ? 'page' : undefined}>
          <Emoji src={icon} size={22} />
          {label}
        </Link>
      ))}
    </nav>
  );
}

function HeroBadge(): ReactElement | null {
  const text = useShellText();
  const common = useCommonText();
  const { data: hero } = useEndpoint('GET /api/character');
  if (!hero) return null;
  return (
    <div className={styles.hero}>
      <span className={styles.level} title={`${hero.xp} / ${hero.xpToNextLevel} ${common('xp')}`}>
        {text('shortLevel', { level: hero.level })}
        <Meter label={common('xp')} value={hero.xp} max={hero.xpToNextLevel} />
      </span>
      <span className={styles.amount} title={common('mana')}>
        <Emoji src={droplet} size={20} />
        <span className="visually-hidden">{common('mana')}</span>
        {common('number', { value: hero.mana })}
      </span>
    </div>
  );
}

function LanguageSwitch(): ReactElement {
  const other = useSetting('language') === 'fr' ? 'en' : 'fr';
  const label = useShellText()('otherLanguage');
  const [search, setSearch] = useSearchParams();
  const switchLanguage = (): void => {
    changeSettings({ language: other });
    // Or a reload would switch back.
    if (search.has('lang')) setSearch({ ...Object.fromEntries(search), lang: other }, { replace: true });
  };
  return (
    <button type="button" className={styles.language} lang={other} title={label} onClick={switchLanguage}>
      {other.toUpperCase()}
      <span className="visually-hidden"> – {label}</span>
    </button>
  );
}

export function TopBar(): ReactElement {
  return (
    <header className={styles.bar}>
      <Link to="/" className={styles.brand}>
        <Logo className={styles.logo} />
        <span>Hangeul Typhoon</span>
      </Link>
      <Navigation />
      <HeroBadge />
      <LanguageSwitch />
    </header>
  );
}
