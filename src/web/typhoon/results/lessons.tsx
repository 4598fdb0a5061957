import type { ReactElement } from 'react';
import { keysOf } from '../../../rules/answers/spelling.ts';
import { at, unique } from '../../../rules/lists.ts';
import { koreanOf } from '../../../rules/typhoon/items.ts';
import type { Item, RunPlan } from '../../../rules/typhoon/plan.ts';
import { type RunSummary, weakKeysOf } from '../../../rules/typhoon/summary.ts';
import { KeyCapsRow } from '../../keyboard/key-caps-row.tsx';
import styles from './results.module.css';
import { useResultsText } from './text.ts';

/** Those that landed first, then those that needed a hint or fell to an attack, then those left falling in a lost run. */
function missedItems({ items }: RunPlan, { results, ending }: RunSummary): Item[] {
  const missed = [
    ...results.filter(({ outcome }) => outcome === 'landed'),
    ...results.filter(({ hints, outcome }) => hints > 0 || outcome === 'destroyed'),
    ...results.filter(({ outcome }) => outcome === 'left' && ending === 'landed'),
  ];
  return unique(missed.map(({ item }) => item)).map((item) => at(items, item));
}

/** What there is to learn from a run: its weak keys and missed words. */
export function Lessons({ plan, summary }: { plan: RunPlan; summary: RunSummary }): ReactElement {
  const text = useResultsText();
  const weakKeys = weakKeysOf(summary);
  const missed = missedItems(plan, summary);
  return (
    <div className={styles.lessons}>
      <section>
        <h2>{text('missed')}</h2>
        {missed.length === 0 && <p>{text('noneMissed')}</p>}
        <ul className={styles.missed}>
          {missed.map((item, index) => {
            const korean = koreanOf(item, plan.mode);
            return (
              <li key={index}>
                <span lang="ko">{korean}</span>
                {item.meaning ?? <KeyCapsRow keys={keysOf(korean, 'ko')} />}
              </li>
            );
          })}
        </ul>
      </section>
      <section>
        <h2>{text('weakKeys')}</h2>
        {weakKeys.length === 0 && <p>{text('noWeakKeys')}</p>}
        <ul className={styles.weakKeys}>
          {weakKeys.map(({ key, misses }) => (
            <li key={key}>
              <KeyCapsRow keys={key} />
              <small>{text('misses', { count: misses })}</small>
            </li>
          ))}
        </ul>
      </section>
    </div>
  );
}
