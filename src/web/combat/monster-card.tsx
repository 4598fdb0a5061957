import shield from 'emoji:shield';
import type { ReactElement } from 'react';
import type { MonsterEntry } from '../../content/monsters/index.ts';
import { ATTACK_STAT } from '../../rules/combat/powers.ts';
import { Marsh } from '../art/lands/marsh.tsx';
import { MonsterArt } from '../art/monsters/monster-art.tsx';
import { RESOURCE_ICONS, STAT_ICONS } from '../character/icons.ts';
import { useHeroText } from '../character/text.ts';
import { useCommonText } from '../i18n/common.ts';
import { useSetting } from '../state/settings.ts';
import { Emoji } from '../ui/emoji.tsx';
import styles from './monster-card.module.css';
import { useCombatText } from './text.ts';

export function MonsterCard({
  monster,
  heroLevel,
}: {
  monster: MonsterEntry;
  heroLevel: number;
}): ReactElement {
  const text = useCombatText();
  const common = useCommonText();
  const { minLevel, maxLevel } = monster;
  const advice = heroLevel < minLevel ? 'above' : heroLevel > maxLevel ? 'below' : 'within';
  const figures = [
    [RESOURCE_ICONS.hp, useHeroText()('hp'), monster.hp],
    [STAT_ICONS[ATTACK_STAT[monster.attackType]], text('attack'), monster.attack],
    [shield, text('defense'), monster.defense],
    [RESOURCE_ICONS.xp, common('xp'), `+${monster.xpReward}`],
    [RESOURCE_ICONS.gold, common('gold'), `${monster.goldMin}–${monster.goldMax}`],
  ] as const;
  return (
    <div className={styles.card}>
      <Marsh />
      <MonsterArt key={monster.key} monster={monster.key} className={styles.monster} />
      <div className={styles.plate}>
        <h2>
          {monster.names[useSetting('language')]} <span lang="ko">{monster.koreanName}</span>
        </h2>
        <p>
          {text('levels', { minLevel, maxLevel })} · <b data-advice={advice}>{text(advice)}</b>
        </p>
        <dl>
          {figures.map(([icon, name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>
                <Emoji src={icon} size={18} />
                {value}
              </dd>
            </div>
          ))}
        </dl>
      </div>
    </div>
  );
}
