import shield from 'emoji:shield';
import type { ReactElement } from 'react';
import { TRICKS } from '../../rules/combat/battle/tricks/index.ts';
import { ATTACK_STAT } from '../../rules/combat/powers.ts';
import { unique } from '../../rules/lists.ts';
import { LandArt } from '../art/lands/land-art.tsx';
import { RESOURCE_ICONS, STAT_ICONS } from '../character/icons.ts';
import { useHeroText } from '../character/text.ts';
import { useCommonText } from '../i18n/common.ts';
import { useSetting } from '../state/settings.ts';
import { Emoji } from '../ui/emoji.tsx';
import styles from './monster-card.module.css';
import { RivalArt, useRivalName } from './roster.tsx';
import { useCombatText } from './text.ts';
import type { Rival } from './use-roster.ts';

interface Props {
  monster: Rival;
  heroLevel: number;
  /** Only the quick fight has fixed hit points: a battle fits them to the player's pace. */
  showsHp: boolean;
}

function Figures({ monster, showsHp }: Omit<Props, 'heroLevel'>): ReactElement {
  const text = useCombatText();
  const common = useCommonText();
  const language = useSetting('language');
  const stances = [monster, ...(monster.phases ?? [])];
  const tricks = unique(stances.flatMap((stance) => stance.tricks)).map((id) => TRICKS[id].name[language]);
  const figures = [
    [RESOURCE_ICONS.hp, useHeroText()('hp'), monster.hp],
    [STAT_ICONS[ATTACK_STAT[monster.attackType]], text('attack'), monster.attack],
    [shield, text('defense'), monster.defense],
    [RESOURCE_ICONS.xp, common('xp'), `+${monster.xpReward}`],
    [RESOURCE_ICONS.gold, common('gold'), `${monster.goldMin}–${monster.goldMax}`],
  ] as const;
  return (
    <>
      <p>
        {text('weakness')} <b>{stances.map(({ weakness }) => text(weakness)).join(' → ')}</b>
      </p>
      <p>
        {text('tricks', { count: tricks.length })} <b>{tricks.join(', ')}</b>
      </p>
      <dl>
        {figures.slice(showsHp ? 0 : 1).map(([icon, name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              <Emoji src={icon} size={18} />
              {value}
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
}

export function MonsterCard({ monster, heroLevel, showsHp }: Props): ReactElement {
  const text = useCombatText();
  const { minLevel, maxLevel, isKnown } = monster;
  const advice = heroLevel < minLevel ? 'above' : heroLevel > maxLevel ? 'below' : 'within';
  return (
    <div className={styles.card}>
      <LandArt land={monster.land} />
      <RivalArt key={monster.key} rival={monster} className={styles.monster} />
      <div className={styles.plate}>
        <h2>
          {useRivalName()(monster)} {isKnown && <span lang="ko">{monster.koreanName}</span>}
        </h2>
        <p>
          {monster.boss && `${text('boss')} · `}
          {text('levels', { minLevel, maxLevel })} · <b data-advice={advice}>{text(advice)}</b>
        </p>
        {isKnown && <Figures monster={monster} showsHp={showsHp} />}
      </div>
    </div>
  );
}
