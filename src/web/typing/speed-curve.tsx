import type { ReactElement } from 'react';
import type { TestSummary } from '../../rules/typing/summary.ts';
import { Curve, Plot, roundTop } from '../learning/progress/plot.tsx';
import { useTypingText } from './text.ts';
import styles from './typing.module.css';

const COLORS = { rawSpeed: 'var(--wood)', speed: 'var(--teal)' } as const;

export function SpeedCurve({ summary: { curve, durationMs } }: { summary: TestSummary }): ReactElement {
  const text = useTypingText();
  const top = roundTop(Math.max(...curve.flatMap(({ speed, rawSpeed }) => [speed, rawSpeed])));
  const series = ['rawSpeed', 'speed'] as const;
  const xOf = (index: number): number => (curve.length > 1 ? index / (curve.length - 1) : 0.5);
  const ends = [curve[0]?.atMs ?? 0, durationMs].slice(0, curve.length);
  return (
    <div className={styles.curve}>
      <Plot
        description={text('curve')}
        levels={[top, top / 2, 0].map(String)}
        dates={ends.map((ms) => text('seconds', { value: Math.round(ms / 1000) }))}
      >
        <div className={styles.layers}>
          {series.map((name) => (
            <Curve
              key={name}
              color={COLORS[name]}
              points={curve.map((point, index) => ({ x: xOf(index), y: point[name] / top }))}
            />
          ))}
          {curve.map(
            ({ wrongKeys }, index) =>
              wrongKeys > 0 && (
                <b key={index} style={{ left: `${xOf(index) * 100}%` }}>
                  ×
                </b>
              ),
          )}
        </div>
      </Plot>
      <p className={styles.legend}>
        {series.toReversed().map((name) => (
          <span key={name}>
            <i style={{ background: COLORS[name] }} /> {text(name)}
          </span>
        ))}
        <span>
          <b>×</b> {text('wrongKeys')}
        </span>
      </p>
    </div>
  );
}
