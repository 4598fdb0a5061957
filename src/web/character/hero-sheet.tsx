import type { ReactElement } from 'react';
import type { Character } from '../../api/character.ts';
import { HeroPortrait } from '../art/hero/portrait.tsx';
import { useCommonText } from '../i18n/common.ts';
import { ButtonLink } from '../ui/button.tsx';
import { Emoji } from '../ui/emoji.tsx';
import { Panel } from '../ui/panel.tsx';
import { Gauges } from './gauges.tsx';
import { HeroName } from './hero-name.tsx';
import styles from './hero-sheet.module.css';
import { RESOURCE_ICONS } from './icons.ts';
import { HERO_PATHS } from './paths.ts';
import { useHeroText } from './text.ts';

export function HeroSheet({ hero }: { hero: Character }): ReactElement {
  const text = useHeroText();
  const common = useCommonText();
  return (
    <Panel className={styles.sheet}>
      <header>
        <HeroPortrait hero={hero} level={hero.level} className={styles.portrait} />
        <div>
          <HeroName name={hero.name} />
          <p className={styles.level}>{common('level', { level: hero.level })}</p>
          <p className={styles.purse}>
            {(['mana', 'gold'] as const).map((resource) => (
              <span key={resource}>
                <Emoji src={RESOURCE_ICONS[resource]} size={20} />
                {text(`${resource}Amount`, { amount: common('number', { value: hero[resource] }) })}
              </span>
            ))}
          </p>
        </div>
      </header>
      <Gauges hero={hero} />
      {hero.statPoints > 0 && (
        <ButtonLink tone="teal" size="small" className={styles.toStats} to={HERO_PATHS.stats}>
          {text('points', { count: hero.statPoints })}
        </ButtonLink>
      )}
    </Panel>
  );
}
