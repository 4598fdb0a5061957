import type { ReactElement } from 'react';
import type { Character } from '../../api/character.ts';
import { bonusOf } from '../../content/gear/index.ts';
import type { Stat, Stats } from '../../rules/character/stats.ts';
import { type PowerChange, powersOf, previewPoint } from '../../rules/combat/powers.ts';
import { Button } from '../ui/button.tsx';
import { Emoji } from '../ui/emoji.tsx';
import { STAT_ICONS } from './icons.ts';
import styles from './stats.module.css';
import { useStatsText } from './stats-text.ts';

interface Props {
  stat: Stat;
  hero: Character;
  /** The hero's stats with the points that are placed but not yet spent. */
  planned: Stats;
  canRaise: boolean;
  onChange: (value: number) => void;
}

function Effect({ power, before, after }: PowerChange): ReactElement {
  const text = useStatsText();
  const show = (value: number): string | number =>
    power.endsWith('PerMille') ? text('chance', { value: value / 10 }) : value;
  return (
    <small>
      {text(power)} {show(before)} → <b>{show(after)}</b>
    </small>
  );
}

export function StatRow({ stat, hero, planned, canRaise, onChange }: Props): ReactElement {
  const text = useStatsText();
  const value = planned[stat];
  const isRaised = value > hero.stats[stat];
  const bonus = bonusOf(hero.gear);
  const effects = previewPoint(hero.stats, stat, bonus).map((effect) =>
    isRaised ? { ...effect, after: powersOf(planned, bonus)[effect.power] } : effect,
  );
  // Not `disabled`, which would drop the focus as the last point is placed.
  const stepper = (label: 'raise' | 'lower', step: number, isAllowed: boolean): ReactElement => (
    <Button
      size="small"
      tone={step > 0 ? 'teal' : 'plain'}
      aria-label={text(label, { stat: text(stat) })}
      aria-disabled={!isAllowed}
      onClick={() => isAllowed && onChange(value + step)}
    >
      {step > 0 ? '+' : '−'}
    </Button>
  );
  return (
    <li className={styles.stat} data-raised={isRaised}>
      <Emoji src={STAT_ICONS[stat]} size={26} />
      <div>
        <strong>{text(stat)}</strong>
        {effects.map((effect) => (
          <Effect key={effect.power} {...effect} />
        ))}
        {effects.length === 0 && <small>{text('capped')}</small>}
      </div>
      {hero.statPoints > 0 && stepper('lower', -1, isRaised)}
      <span key={value} className={styles.value}>
        {value}
      </span>
      {hero.statPoints > 0 && stepper('raise', 1, canRaise && previewPoint(planned, stat, bonus).length > 0)}
    </li>
  );
}
