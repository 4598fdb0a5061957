import type { ReactElement } from 'react';
import { useCommonText } from '../i18n/common.ts';
import { Emoji } from '../ui/emoji.tsx';
import styles from './changes.module.css';
import { type Resource, RESOURCE_ICONS } from './icons.ts';
import { useHeroText } from './text.ts';

/** Gains and losses, each with its sign. What did not change is left out. */
export function Changes(changes: Partial<Record<Resource, number>>): ReactElement {
  const text = useHeroText();
  const common = useCommonText();
  const changed = (Object.entries(changes) as [Resource, number][]).filter(([, value]) => value !== 0);
  return (
    <span className={styles.changes}>
      {changed.map(([resource, value]) => (
        <span key={resource} data-loss={value < 0}>
          <Emoji src={RESOURCE_ICONS[resource]} size={20} />
          {text(`${resource}Amount`, {
            amount: (value < 0 ? '−' : '+') + common('number', { value: Math.abs(value) }),
          })}{' '}
        </span>
      ))}
    </span>
  );
}
