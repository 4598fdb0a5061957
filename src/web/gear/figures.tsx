import type { ReactElement } from 'react';
import { GEAR_FIGURES, type GearBonus, type GearFigure } from '../../rules/gear/bonus.ts';
import { useStatsText } from '../character/stats-text.ts';
import { useCommonText } from '../i18n/common.ts';
import styles from './gear.module.css';
import { useGearText } from './text.ts';

/** A power's value, with its unit and a true minus sign. */
export function Amount({
  figure,
  value,
  isSigned,
}: {
  figure: GearFigure;
  value: number;
  isSigned?: boolean;
}): ReactElement {
  const stats = useStatsText();
  const common = useCommonText();
  const size = Math.abs(value);
  return (
    <b>
      {value < 0 ? '−' : isSigned && '+'}
      {figure.endsWith('PerMille')
        ? stats('chance', { value: size / 10 })
        : common('number', { value: size })}
    </b>
  );
}

/** Gains and losses, each with its sign. */
export function Figures({ bonus }: { bonus: Partial<GearBonus> }): ReactElement {
  const text = useGearText();
  return (
    <>
      {GEAR_FIGURES.map((figure) => {
        const value = bonus[figure] ?? 0;
        return (
          value !== 0 && (
            <span key={figure} className={styles.figure} data-loss={value < 0}>
              {text(figure)} <Amount figure={figure} value={value} isSigned />{' '}
            </span>
          )
        );
      })}
    </>
  );
}
