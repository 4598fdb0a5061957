import type { ReactElement } from 'react';
import type { Fight } from '../../../api/combat.ts';
import { STAT_POINTS_PER_LEVEL } from '../../../rules/character/tuning.ts';
import { HeroPortrait } from '../../art/hero/portrait.tsx';
import { Changes } from '../../character/changes.tsx';
import { useHero } from '../../character/use-hero.ts';
import { useCombatText } from '../text.ts';
import styles from './banner.module.css';
import type { BeatKind } from './script.ts';

const KOREAN = { ready: '시작!', player: '승리', monster: '패배', levelUp: '레벨 업!' };

/** The big words over the arena: the start, the result and a new level. */
export function Banner({ fight, kind }: { fight: Fight; kind: BeatKind }): ReactElement | null {
  const text = useCombatText();
  const { hero } = useHero();
  const { winner, rewards, losses, levelsGained } = fight;
  const spoils = <Changes xp={rewards.xp} gold={rewards.gold - losses.gold} endurance={-losses.endurance} />;

  if (kind === 'levelUp') {
    const level = fight.start.level + levelsGained;
    return (
      <div className={styles.levelUp} role="status">
        <HeroPortrait hero={hero} level={level} className={styles.portrait} />
        <span lang="ko">{KOREAN.levelUp}</span>
        <h3>{text('levelUp', { level })}</h3>
        <p>{text('newPoints', { points: levelsGained * STAT_POINTS_PER_LEVEL })}</p>
        {spoils}
      </div>
    );
  }
  if (kind !== 'ready' && kind !== 'result') return null;
  const word = kind === 'ready' ? kind : winner;
  return (
    <div key={word} className={styles.banner} data-word={word}>
      <h3>
        {text(word)} <span lang="ko">{KOREAN[word]}</span>
      </h3>
      {kind === 'result' && spoils}
    </div>
  );
}
