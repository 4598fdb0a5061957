import keyboard from 'emoji:keyboard';
import { type ReactElement, useState } from 'react';
import type { KeyProgress } from '../../../api/progress.ts';
import { LAYOUT_ROWS } from '../../../rules/korean/layout.ts';
import { at } from '../../../rules/lists.ts';
import { percentOf } from '../../../rules/runs/summary.ts';
import { useCommonText } from '../../i18n/common.ts';
import { useKeyCaps } from '../../keyboard/key-caps.ts';
import { DrillLink } from '../../runs/results/drill-link.tsx';
import { Choices } from '../../ui/choices.tsx';
import { Icon } from '../../ui/icon.tsx';
import styles from './heat-map.module.css';
import { FiguresTable, EmptyState, Section } from './section.tsx';
import { useProgressText } from './text.ts';

const MEASURES = ['accuracy', 'speed'] as const;
type Measure = (typeof MEASURES)[number];

/** Thresholds of a key's miss rate and of its milliseconds per press. Its heat is how many it exceeds. */
const HEAT_STEPS = { accuracy: [0.03, 0.07, 0.12, 0.2], speed: [400, 700, 1200, 2000] };
const HEATS = [4, 3, 2, 1, 0];
const WEAK_HEAT = 2;
const WEAK_KEYS_NAMED = 5;

/** The higher, the worse. */
function troubleOf({ accuracy, msPerKey }: KeyProgress, measure: Measure): number | null {
  if (measure === 'speed') return msPerKey;
  return accuracy === null ? null : 1 - accuracy;
}

function heatOf(key: KeyProgress, measure: Measure): number | undefined {
  const trouble = troubleOf(key, measure);
  return trouble === null ? undefined : HEAT_STEPS[measure].filter((step) => trouble > step).length;
}

export function HeatMap({ keys }: { keys: readonly KeyProgress[] }): ReactElement {
  const text = useProgressText();
  const common = useCommonText();
  const capOf = useKeyCaps();
  const [measure, setMeasure] = useState<Measure>('accuracy');
  const figureOf = ({ accuracy, msPerKey }: KeyProgress, of: Measure): string => {
    if (of === 'speed') return msPerKey === null ? '–' : text('seconds', { value: msPerKey / 1000 });
    return accuracy === null ? '–' : common('percent', { value: percentOf(accuracy) });
  };
  const worstFirst = keys.toSorted(
    (first, second) => (troubleOf(second, measure) ?? 0) - (troubleOf(first, measure) ?? 0),
  );
  const weak = worstFirst.filter((key) => (heatOf(key, measure) ?? 0) >= WEAK_HEAT).slice(0, WEAK_KEYS_NAMED);
  const verdict =
    weak.length === 0
      ? text('noWeakKey')
      : text(measure === 'speed' ? 'slowest' : 'leastAccurate', {
          keys: weak.map(({ key }) => key).join(' '),
        });

  const drawKey = (jamo: string, cap: ReactElement | string): ReactElement => {
    const key = keys.find((typed) => typed.key === jamo);
    return (
      <span key={jamo} className={styles.key} data-heat={key && heatOf(key, measure)}>
        <i>{cap}</i>
        <b lang="ko">{jamo}</b>
        <small>{key && figureOf(key, measure).replace(/\s/, '')}</small>
      </span>
    );
  };
  const switcher = keys.length > 0 && (
    <Choices
      legend={text('measure')}
      choices={MEASURES.map((value) => ({ value, label: text(value) }))}
      value={measure}
      onChange={setMeasure}
    />
  );

  return (
    <Section icon={keyboard} title={text('keys')} controls={switcher}>
      <div className={styles.keyboard} role="img" aria-label={keys.length > 0 ? verdict : text('keysNone')}>
        <div>
          {at(LAYOUT_ROWS, 0).map(({ code, shifted }) =>
            shifted ? drawKey(shifted, <Icon name="shift" />) : <span key={code} />,
          )}
        </div>
        {LAYOUT_ROWS.map((row, index) => (
          <div key={index}>{row.map(({ jamo, code }) => drawKey(jamo, capOf(code)))}</div>
        ))}
      </div>
      {keys.length === 0 ? (
        <EmptyState words={text('keysNone')} />
      ) : (
        <>
          <div className={styles.legend} aria-hidden="true">
            <strong>{verdict}</strong>
            <span>
              {text('weak')}
              {HEATS.map((heat) => (
                <i key={heat} data-heat={heat} />
              ))}
              {text('strong')}
            </span>
          </div>
          {weak.length > 0 && (
            <div className={styles.drills}>
              {weak.map(({ key }) => (
                <DrillLink key={key} keys={key} />
              ))}
            </div>
          )}
          <FiguresTable
            caption={text('keys')}
            columns={[text('key'), ...MEASURES.map((of) => text(of)), text('presses')]}
            rows={worstFirst.map((key) => [
              key.key,
              ...MEASURES.map((of) => figureOf(key, of)),
              common('number', { value: key.hits + key.misses }),
            ])}
          />
        </>
      )}
    </Section>
  );
}
