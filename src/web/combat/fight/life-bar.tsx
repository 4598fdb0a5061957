import type { ReactElement } from 'react';
import { useHeroText } from '../../character/text.ts';
import { Meter } from '../../ui/meter.tsx';
import styles from './life-bar.module.css';

const LOW_SHARE = 0.3;

interface Props {
  name: string;
  koreanName?: string;
  hp: number;
  max: number;
  /** On two lines, where height is scarce. */
  isSlim?: boolean;
  testId?: string;
}

export function LifeBar({ name, koreanName, hp, max, isSlim, testId }: Props): ReactElement {
  const unit = useHeroText()('hp');
  const share = hp / max;
  return (
    <div className={styles.life} data-slim={isSlim} data-testid={testId} data-value={hp}>
      <strong>{name}</strong>
      <div className={styles.track}>
        <i style={{ scale: `${share} 1` }} />
        <Meter
          label={`${name}, ${unit}`}
          value={hp}
          max={max}
          color={share > LOW_SHARE ? 'var(--leaf)' : '#ff6b57'}
        />
      </div>
      <small>
        <span>
          {hp}
          <span className={styles.max}> / {max}</span>
        </span>
        {koreanName && <span lang="ko">{koreanName}</span>}
      </small>
    </div>
  );
}
